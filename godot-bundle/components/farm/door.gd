## Leads to another place in the level.
extends FarmPart

@export var to_x := 0
@export var to_y := 0


func job() -> StringName:
	return &"enter"


func use() -> void:
	level.hero.part(&"walk").put(Vector2(to_x, to_y))
	farm.report(&"entered", level.hero.position)
