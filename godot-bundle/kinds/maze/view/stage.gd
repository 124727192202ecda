## Shows a maze.
extends GridStage

const OWN_ANSWERS: Dictionary[StringName, Dictionary] = {
	&"energized": {"sound": "power-up", "sparks": 14, "ring": 60, "shake": 6, "says": "energized"},
	&"enemy-defeated": {"sound": "stomp", "sparks": 12, "ring": 18},
	&"chaser-bitten": {"sound": "hit", "sparks": 10, "shake": 6},
	&"orb-regrew": {"sound": "heal", "sparks": 10, "ring": 26},
	&"hunt-began": {"sound": "select", "pitch": 0.6},
	&"key-used": {"sound": "power-up", "sparks": 12, "ring": 22, "says": "key-found"},
	&"switch-used": {"sound": "confirm", "ring": 18},
	&"gates-opened": {"sound": "crumble", "shake": 10, "says": "gates-open"},
}


func _new_cast() -> GridCast:
	return MazeCast.new(_bundle, _level)


func _own_answers() -> Dictionary:
	return OWN_ANSWERS


func _answer(event: StringName, actor: Actor, points: int) -> void:
	if event == &"munched":
		# Two notes in turn, which climb as the maze empties.
		var note := 1.0 + (_level.count(event) & 1) * 0.25
		_sounds.play("step", note * (1.3 + Referee.of(_level).progress() * 0.7), 0)
		return
	super(event, actor, points)
	if event == &"chaser-bitten" or event == &"enemy-defeated":
		_cast.flash(actor)
	elif event == &"gates-opened":
		for gate: Component in GridReferee.of_grid(_level).parts(&"mazeGate"):
			_particles.dust(gate.actor.position, 10)
