## Goes any way that the player steers, and stops at walls and water. Only its feet are in the way.
class_name Steer
extends Component

const HALF_WIDTH := 5.0
const DEPTH := 6.0
## A corner that is missed by this much is slipped round.
const SLIP := 8

@export var speed := 110.0
@export var start_ticks := 5

var at := Vector2.ZERO
## The way that it last went, of length 1.
var heading := Vector2.DOWN
## What power-ups multiply its speed by.
var haste := 1.0


static func fits(grid: Tiles, feet: Vector2) -> bool:
	for row: int in [Tiles.cell(feet.y - DEPTH), Tiles.cell(feet.y - 1)]:
		if not grid.is_walkable(Tiles.cell(feet.x - HALF_WIDTH), row):
			return false
		if not grid.is_walkable(Tiles.cell(feet.x + HALF_WIDTH), row):
			return false
	return true


## Where feet end up after a step, sliding along whatever is in the way.
static func slide(grid: Tiles, from: Vector2, step: Vector2) -> Vector2:
	var feet := from
	for part: Vector2 in [Vector2(step.x, 0), Vector2(0, step.y)]:
		if fits(grid, feet + part):
			feet += part
		elif part == step:
			feet += _round_corner(grid, feet, part)
	return feet


static func _round_corner(grid: Tiles, feet: Vector2, step: Vector2) -> Vector2:
	var aside := step.orthogonal().sign()
	for distance: int in range(1, SLIP):
		for side: Vector2 in [aside, -aside]:
			if fits(grid, feet + side * distance + step) and fits(grid, feet + side):
				return side
	return Vector2.ZERO


func start() -> void:
	at = actor.position
	actor.grounded = true


func restored() -> void:
	# The terrain may have been changed since.
	actor.position = at if fits(level.grid, at) else actor.home()


func tick(input: InputRecord) -> void:
	var pace := speed * haste / Play.TICKS_PER_SECOND
	if level.ticks >= actor.steering_from:
		actor.velocity = actor.velocity.move_toward(input.move.limit_length(1) * pace, pace / maxi(1, start_ticks))
		if input.move != Vector2.ZERO:
			heading = input.move.normalized()
		if absf(input.move.x) > 0.2:
			actor.facing = 1 if input.move.x > 0 else -1
	at = slide(level.grid, actor.position, actor.velocity)
	actor.position = at


func pose() -> StringName:
	return &"run" if actor.velocity != Vector2.ZERO else &""
