## Slashes at what is just ahead. Whoever steers slashes any way, in a wide arc.
class_name Sword
extends Component

const SLASH_TICKS := 9
const OVERHEAD := 8
## Aim assist looks this many times further than the blade reaches.
const AIM_REACH := 2.0

@export var reach_tiles := 1.75
@export var every_ticks := 20
@export var damage := 1

var slashed_at := -1000
## Zero, when seen from the side.
var way := Vector2.ZERO


func tick(input: InputRecord) -> void:
	var steers := actor.part(&"steer") != null
	var is_asked := Aim.is_asked(input) if steers else (input.held | input.pressed) & InputRecord.ACTION != 0
	if is_asked and level.ticks >= slashed_at + every_ticks:
		slashed_at = level.ticks
		if steers:
			way = Aim.offset(actor, input, reach_tiles * Tiles.SIZE * AIM_REACH).normalized()
		actor.announce(&"slashed")
	if _is_slashing():
		level.strike_within(_arc() if steers else _area(), actor, damage)


func overriding_pose() -> StringName:
	return &"attack" if _is_slashing() and (way == Vector2.ZERO or actor.velocity == Vector2.ZERO) else &""


func extras() -> Array[Extra]:
	if way != Vector2.ZERO:
		var at := way * (reach_tiles * Tiles.SIZE - 12) - Vector2(0, Aim.HEIGHT)
		return Extra.pointing(_is_slashing(), "sword-slash", at, way, slashed_at)
	return Extra.when(_is_slashing(), "sword-slash", Vector2(actor.facing * 18, -actor.box.y / 2), slashed_at)


func _arc() -> Rect2:
	var reach := reach_tiles * Tiles.SIZE
	return Rect2(Aim.chest(actor) + way * reach * 0.45, Vector2.ZERO).grow(reach * 0.55)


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
