## Walks in any direction, and is stopped only at the feet.
class_name Walk
extends FarmPart

const HALF_WIDTH := 5.0
const DEPTH := 6.0
## A corner that is missed by this much is slipped round.
const SLIP := 8

@export var speed := 88.0

var at := Vector2.ZERO
var heading := Vector2i.DOWN


func start() -> void:
	super()
	at = actor.position
	actor.grounded = true


func restored() -> void:
	# The land may have been changed since.
	put(at if _fits(at) else actor.home())


func tick(input: InputRecord) -> void:
	actor.velocity = Vector2.ZERO
	super(input)


func work(input: InputRecord) -> void:
	if level.ticks < actor.steering_from or input.move == Vector2.ZERO:
		return
	_turn(input.move)
	var step := input.move.limit_length(1) * speed / Play.TICKS_PER_SECOND
	var from := at
	for part: Vector2 in [Vector2(step.x, 0), Vector2(0, step.y)]:
		if _fits(at + part):
			at += part
		elif part == step:
			at += _round_corner(part)
	actor.velocity = at - from
	actor.position = at


func put(point: Vector2) -> void:
	at = point
	actor.position = point


func face(way: Vector2i) -> void:
	heading = way
	if way.x != 0:
		actor.facing = way.x


func pose() -> StringName:
	return &"run" if actor.velocity != Vector2.ZERO else &""


## On a diagonal the walker keeps facing the way that they were, if that is one of the two.
func _turn(move: Vector2) -> void:
	if move.dot(Vector2(heading)) >= maxf(absf(move.x), absf(move.y)) * 0.8:
		return
	face(Vector2i(int(signf(move.x)), 0) if absf(move.x) >= absf(move.y) else Vector2i(0, int(signf(move.y))))


func _round_corner(step: Vector2) -> Vector2:
	var aside := step.orthogonal().sign()
	for distance: int in range(1, SLIP):
		for side: Vector2 in [aside, -aside]:
			if _fits(at + side * distance + step) and _fits(at + side):
				return side
	return Vector2.ZERO


func _fits(feet: Vector2) -> bool:
	for x: float in [feet.x - HALF_WIDTH, feet.x + HALF_WIDTH]:
		for y: float in [feet.y - DEPTH, feet.y]:
			if not farm.yard.is_open(Vector2i(Tiles.cell(x), Tiles.cell(y))):
				return false
	return true
