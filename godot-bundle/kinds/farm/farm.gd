## The parts of one farm, through which they find each other. Their state is their own.
class_name Farm
extends RefCounted

var level: Level
var yard: Yard
var calendar: Calendar
var ledger: Ledger
var field: Field
var counter: Counter
var crops: Array[Crop] = []
var parts: Array[FarmPart] = []


static func of(owner_level: Level) -> Farm:
	if not owner_level.shared:
		owner_level.shared = Farm.new(owner_level)
	return owner_level.shared


func _init(owner_level: Level) -> void:
	level = owner_level
	yard = Yard.new(level.tiles)
	var busy: Array[Actor] = []
	for actor: Actor in level.actors:
		for component: Component in actor.components:
			if component is FarmPart:
				parts.append(component)
		if actor.part(&"ledger") or actor.part(&"livestock") or actor.part(&"pest"):
			busy.append(actor)
		if actor.part(&"crop"):
			crops.append(actor.part(&"crop"))
		if actor.part(&"ledger"):
			calendar = actor.part(&"calendar")
			ledger = actor.part(&"ledger")
			field = actor.part(&"field")
			counter = actor.part(&"counter")
	level.keep_awake(busy)


## Every part of one sort, such as `&"pest"`.
func all(part_name: StringName) -> Array[FarmPart]:
	return parts.filter(func(part: FarmPart) -> bool: return part.name == part_name)


func crop(id: String) -> Crop:
	for each: Crop in crops:
		if each.actor.cast == id:
			return each
	return null


func station(offers: String) -> Station:
	for each: Station in all(&"station"):
		if each.offers == offers:
			return each
	return null


func is_indoors(point: Vector2) -> bool:
	return level.grid.at(point - Vector2(0, 3)) == Yard.FLOOR


## Tells the view of something that happened at a place, to an item.
func report(event: StringName, at: Vector2, item := "", points := 0) -> void:
	level.event_place = at
	level.event_item = item
	level.hero.announce(event, points)
