## Darts and drifts to and fro, keeping to its water.
extends Route

const STROKE_TICKS := 70.0

@export var speed := 30.0
@export var range_tiles := 3.0


func start() -> void:
	_survey(range_tiles, false)


func place(at_tick: int) -> Vector2:
	var strokes := (at_tick + actor.home().x) / STROKE_TICKS
	var glided := floorf(strokes) + 1 - (1 - fposmod(strokes, 1)) * (1 - fposmod(strokes, 1))
	var x := _after(glided * STROKE_TICKS * speed / Play.TICKS_PER_SECOND)
	return Vector2(x, actor.home().y + swing(strokes) * 6 - 3)


func pose() -> StringName:
	return &"run"


func _blocked(front: Vector2, walks: bool) -> bool:
	var home := actor.home()
	var leaves_water := level.grid.at(home - Vector2(0, 4)) != level.grid.at(front - Vector2(0, 4))
	return leaves_water or super(front, walks)
