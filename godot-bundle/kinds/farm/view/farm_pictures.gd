## A farm's pictures for the season that it is in, and what its layers share about the frame being drawn.
class_name FarmPictures
extends RefCounted

var bundle: Bundle
var farm: Farm
var view := Rect2()
var is_indoors := false
## Drives what only moves for show, and stays at 0 with reduced motion.
var seconds := 0.0
## How many seasons had gone by when the Bundle's first one was picked.
var seasons_before := 0


func _init(of_bundle: Bundle, of_farm: Farm) -> void:
	bundle = of_bundle
	farm = of_farm


static func foot_of(cell: Vector2i) -> Vector2:
	return (Vector2(cell) + Vector2(0.5, 1)) * Tiles.SIZE


func season(ahead := 0) -> Dictionary:
	return bundle.data.seasons[_turn(ahead)]


## Null if there is none of that name.
func prop(prop_name: String) -> SpriteSheet:
	for id: String in ["%s@%d" % [prop_name, _turn(0)], prop_name + "@"]:
		if bundle.has_sprite(id):
			return bundle.sprite(id)
	return null


## The small picture of a cast member, or of money.
func icon(item: String) -> SpriteSheet:
	var drawn: String = {"coins": "coin", "log": "wood"}.get(item, item)
	return prop("icon-" + drawn) if bundle.has_sprite("icon-%s@" % drawn) else bundle.sprite(item)


func _turn(ahead: int) -> int:
	return posmod(farm.calendar.season - seasons_before + ahead, 4)
