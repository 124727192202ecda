## Shows a snake's field.
extends GridStage

const OWN_ANSWERS: Dictionary[StringName, Dictionary] = {
	&"collected": {"sound": "pickup", "sparks": 8},
	&"served": {"ring": 12},
}


func _new_cast() -> GridCast:
	return SnakeCast.new(_bundle, _level)


func _own_answers() -> Dictionary:
	return OWN_ANSWERS


func _answer(event: StringName, actor: Actor, points: int) -> void:
	super(event, actor, points)
	var snake: Serpent = GridReferee.of_grid(_level).pilot
	if event == &"served":
		_cast.squash(actor, Vector2(0.2, 0.2))
	elif event == &"collected":
		_cast.tail.swallow()
	elif event == &"hero-defeated":
		for index: int in range(0, snake.trail.size(), 1 + (snake.trail.size() >> 5)):
			_particles.dust(GridBoard.of(_level).feet(snake.trail[index] >> 2), 3)
