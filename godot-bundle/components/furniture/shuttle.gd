## Glides to another point and back, easing at both ends.
extends Route

@export var across_tiles := 0.0
@export var up_tiles := 0.0
@export var speed := 42.0

var _trip := Vector2.ZERO
var _trip_ticks := 1.0


func start() -> void:
	_trip = Vector2(across_tiles, -up_tiles) * Tiles.SIZE
	_trip_ticks = maxf(1.0, _trip.length() / speed * Play.TICKS_PER_SECOND)


func place(at_tick: int) -> Vector2:
	return actor.home() + _trip * swing(at_tick / _trip_ticks)


func tick(input: InputRecord) -> void:
	super(input)
	actor.facing = 1
