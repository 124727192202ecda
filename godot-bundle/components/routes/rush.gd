## Waits, winds up, and rushes to the other end of its ground.
extends Route

@export var speed := 100.0
@export var range_tiles := 3.0
@export var rest_ticks := 80


func start() -> void:
	_survey(range_tiles, true)


func place(at_tick: int) -> Vector2:
	return Vector2(_left + _span * _crossing(at_tick, speed, rest_ticks), actor.home().y)


func pose() -> StringName:
	if actor.velocity.x != 0:
		return &"run"
	return &"attack" if _is_winding_up() else &""
