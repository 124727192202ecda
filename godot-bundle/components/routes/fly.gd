## Flies to and fro in waves.
extends Route

const WAVE_TICKS := 55.0

@export var speed := 36.0
@export var range_tiles := 3.0
@export var wave_tiles := 0.75


func start() -> void:
	_survey(range_tiles, false)


func place(at_tick: int) -> Vector2:
	var wave := swing((at_tick + actor.home().x) / WAVE_TICKS) * 2 - 1
	return Vector2(_after(at_tick * speed / Play.TICKS_PER_SECOND), actor.home().y + wave * wave_tiles * Tiles.SIZE)


func pose() -> StringName:
	return &"run"
