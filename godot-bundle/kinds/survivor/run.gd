## What the components of one field share: each other, and the measures that follow from its length and its nests.
class_name HordeRun
extends RefCounted

## A weapon has done something that is over at once, and so leaves nothing in play to draw.
@warning_ignore("unused_signal")
signal flashed(weapon: String, at: Vector2, way: Vector2, size: float)

const FULL_SECONDS := 360.0
const VIEW := Vector2(480, 270)
const FIRST_GEMS := 3
const FEWEST_GEMS := 40

var level: Level
var onslaught: Onslaught
var horde: Horde
var spoils: HordeSpoils
var arsenal: Arsenal
var draft: Draft
var boss: Loom

var ticks := 1
## How far a hero gets in a run of this length, beside a full one.
var growth := 1.0
var toughness := 1.0
var enemies: Array[HordeSort] = []
var pickups: Array[HordeSort] = []
## How many enemies the nests hold, and how many gems the field gives in all.
var to_release := 0
var placed := 0
var gems := 0

var _sorts: Dictionary[String, HordeSort] = {}


static func of(field: Level) -> HordeRun:
	if not field.shared:
		field.shared = HordeRun.new(field)
	return field.shared


func _init(field: Level) -> void:
	level = field
	arsenal = level.hero.part(&"arsenal")
	draft = level.hero.part(&"draft")
	for actor: Actor in level.actors:
		_meet(actor)
	var stint := onslaught.actor.part(&"stint")
	var seconds: float = onslaught.seconds * (stint.length_percent if stint else 100) / 100.0
	toughness = stint.toughness_percent / 100.0 if stint else 1.0
	ticks = maxi(1, roundi(seconds * Play.TICKS_PER_SECOND))
	growth = clampf(sqrt(seconds / FULL_SECONDS), 0.25, 1.2)
	var named := 0
	for pickup: HordeSort in pickups:
		named += pickup.count
	gems = maxi(maxi(named, to_release + placed + FIRST_GEMS), maxi(FEWEST_GEMS, floori(seconds / 2)))


## What a row of the crowd is, by its cast member.
func sort_of(cast: String) -> HordeSort:
	if not _sorts.has(cast):
		_sorts[cast] = HordeSort.new(cast, LevelBuilder.parts_of(level, cast))
	return _sorts[cast]


## What the player sees, worked out as the camera does.
func view() -> Rect2:
	var corner := level.hero.position - VIEW / 2
	return Rect2(corner.clamp(Vector2.ZERO, (level.grid.size() - VIEW).max(Vector2.ZERO)), VIEW)


func inside(point: Vector2) -> Vector2:
	return point.clamp(Vector2.ONE * 4, level.grid.size() - Vector2.ONE * 4)


## The first place on the way from a point to the hero where feet fit.
func firm_ground(point: Vector2) -> Vector2:
	var spot := point
	while not Steer.fits(level.grid, spot + Vector2(0, 4)) and spot != level.hero.position:
		spot = spot.move_toward(level.hero.position, 6)
	return spot


func any_way() -> Vector2:
	return Compass.way(level.random.randi_range(0, Compass.STEPS - 1))


## The row with this serial, or -1 if it has gone.
func row_of(serial: int) -> int:
	var row := level.crowd.serials.bsearch(serial)
	return row if row < level.crowd.size() and level.crowd.serials[row] == serial else -1


## Reports something that has no actor of its own.
func tell(event: StringName, at: Vector2, item := "", score := 0) -> void:
	level.event_place = at
	level.event_item = item
	onslaught.actor.announce(event, score)


func _meet(actor: Actor) -> void:
	if actor.part(&"onslaught"):
		onslaught = actor.part(&"onslaught")
		horde = actor.part(&"horde")
		spoils = actor.part(&"spoils")
	if actor.part(&"loom"):
		boss = actor.part(&"loom")
	placed += int(actor.part(&"pursue") != null)
	var release := actor.part(&"release")
	if not release:
		return
	var sort := sort_of(release.member)
	sort.count += release.count
	var sorts := enemies if sort.speed > 0 else pickups
	if sort not in sorts:
		sorts.append(sort)
	to_release += release.count if sort.speed > 0 else 0
	for guise: StringName in [&"giants", &"veterans", &"runts"]:
		if actor.part(guise):
			sort.guises[guise] = actor.part(guise).member
			_sorts[sort.guises[guise]] = sort
