## Slashes at what is just ahead.
class_name Sword
extends Component

const SLASH_TICKS := 9
const OVERHEAD := 8

@export var reach_tiles := 1.75
@export var every_ticks := 20

var slashed_at := -1000


func tick(input: InputRecord) -> void:
	if (input.held | input.pressed) & InputRecord.ACTION and level.ticks >= slashed_at + every_ticks:
		slashed_at = level.ticks
		actor.announce(&"slashed")
	if _is_slashing():
		level.strike_within(_area(), actor)


func overriding_pose() -> StringName:
	return &"attack" if _is_slashing() else &""


func extras() -> Array[Extra]:
	return Extra.when(_is_slashing(), "sword-slash", Vector2(actor.facing * 18, -actor.box.y / 2), slashed_at)


func _area() -> Rect2:
	var reach := _reach()
	return actor.bounds().grow_individual(reach * int(actor.facing < 0), OVERHEAD, reach * int(actor.facing > 0), 2)


## The blade passes over a step, but only bites into a wall, far enough to break a crate.
func _reach() -> float:
	var front := actor.position.x + actor.facing * actor.box.x / 2
	var low := Tiles.cell(actor.position.y - 1)
	var high := Tiles.cell(actor.position.y - actor.box.y - OVERHEAD)
	for distance: int in range(1, ceili(reach_tiles * Tiles.SIZE), 4):
		var column := Tiles.cell(front + actor.facing * distance)
		if level.grid.is_solid(column, low) and level.grid.is_solid(column, high):
			return distance + 1
	return reach_tiles * Tiles.SIZE


func _is_slashing() -> bool:
	return level.ticks < slashed_at + SLASH_TICKS
