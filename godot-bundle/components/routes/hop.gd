## Hops to and fro, resting between hops.
extends Route

const AIR_TICKS := 36.0

@export var speed := 50.0
@export var range_tiles := 3.0
@export var height_tiles := 1.75
@export var rest_ticks := 45


func start() -> void:
	_survey(range_tiles, true)


func place(at_tick: int) -> Vector2:
	var cycle := AIR_TICKS + rest_ticks
	# Offset by its place, so that neighbours do not hop in step.
	var time := at_tick + fposmod(actor.home().x, cycle)
	var flown := minf(fposmod(time, cycle) / AIR_TICKS, 1.0)
	var distance := (floorf(time / cycle) + flown) * AIR_TICKS * speed / Play.TICKS_PER_SECOND
	return Vector2(_after(distance), actor.home().y - 4 * height_tiles * Tiles.SIZE * flown * (1 - flown))


func pose() -> StringName:
	if actor.velocity.y == 0:
		return &""
	return &"jump" if actor.velocity.y < 0 else &"fall"
