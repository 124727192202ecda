## Goes any way that the player steers, and stops at walls and water. Only its feet are in the way.
class_name Steer
extends Component

const HALF_WIDTH := 5.0
const DEPTH := 8.0
## A corner that is missed by this much is slipped round.
const SLIP := 8
## The share of its speed that someone who is knocked back keeps from tick to tick.
const SKID := 0.86

@export var speed := 110.0
@export var start_ticks := 5
@export var knock_tiles := 1.25

## The way that it last went or turned, of length 1.
var heading := Vector2.DOWN
## What power-ups multiply its speed by.
var haste := 1.0


static func fits(grid: Tiles, feet: Vector2, by := Tiles.FEET) -> bool:
	return grid.is_all_walkable(feet.x - HALF_WIDTH, feet.y - DEPTH, feet.x + HALF_WIDTH, feet.y - 1, by)


## Where feet end up after a step, sliding along whatever is in the way.
static func slide(grid: Tiles, from: Vector2, step: Vector2, by := Tiles.FEET) -> Vector2:
	if step == Vector2.ZERO or fits(grid, from + step, by):
		return from + step
	if step.x != 0 and step.y != 0:
		for part: Vector2 in [Vector2(step.x, 0), Vector2(0, step.y)]:
			if fits(grid, from + part, by):
				return from + part
		return from
	return from + _round_corner(grid, from, step)


## The velocity that carries someone this far, from a blow, before they skid to a stop.
static func knock(away: Vector2, tiles: float) -> Vector2:
	return away.normalized() * tiles * Tiles.SIZE * (1 - SKID)


static func _round_corner(grid: Tiles, feet: Vector2, step: Vector2) -> Vector2:
	var aside := step.orthogonal().sign()
	for distance: int in range(1, SLIP):
		for side: Vector2 in [aside, -aside]:
			if fits(grid, feet + side * distance + step) and fits(grid, feet + side):
				return side
	return Vector2.ZERO


func start() -> void:
	actor.grounded = true


func restored() -> void:
	# The terrain may have been changed since.
	if not fits(level.grid, actor.position):
		actor.position = level.start_point if fits(level.grid, level.start_point) else actor.home()


func tick(input: InputRecord) -> void:
	var pace := speed * haste / Play.TICKS_PER_SECOND
	var is_steering := level.ticks >= actor.steering_from
	if is_steering:
		actor.velocity = actor.velocity.move_toward(input.move.limit_length(1) * pace, pace / maxi(1, start_ticks))
		turn(input.move)
	actor.position = slide(level.grid, actor.position, actor.velocity)
	if not is_steering:
		actor.velocity *= SKID


func turn(way: Vector2) -> void:
	if way != Vector2.ZERO:
		heading = way.normalized()
		if absf(heading.x) > 0.2:
			actor.facing = 1 if heading.x > 0 else -1


func pose() -> StringName:
	return &"run" if actor.velocity != Vector2.ZERO else &""
