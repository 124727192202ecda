## Walks to and fro, turning at walls and edges.
extends Route

@export var speed := 32.0
@export var range_tiles := 3.0


func start() -> void:
	_survey(range_tiles, true)


func place(at_tick: int) -> Vector2:
	return Vector2(_after(at_tick * speed / Play.TICKS_PER_SECOND), actor.home().y)


func pose() -> StringName:
	return &"run" if _span > 0 else &""
