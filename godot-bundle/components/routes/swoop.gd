## Hovers, then dives low and up again on the other side.
extends Route

const HOVER_TICKS := 70.0

@export var speed := 70.0
@export var range_tiles := 3.0
@export var depth_tiles := 2.25


func start() -> void:
	_survey(range_tiles, false)


func place(at_tick: int) -> Vector2:
	var along := _crossing(at_tick, speed, HOVER_TICKS)
	return Vector2(_left + _span * along, actor.home().y + 4 * depth_tiles * Tiles.SIZE * along * (1 - along))


func pose() -> StringName:
	return &"attack" if _is_winding_up() else &"run"
