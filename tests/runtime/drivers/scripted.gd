## Plays each case's game with its listed keys, and reports every tick.
extends Driver


func run() -> Variant:
	return job.cases.map(_play_case)


func _play_case(case: Dictionary) -> Dictionary:
	job.game = case.game
	var play := new_play()
	var events: Array[Dictionary] = []
	play.happened.connect(
		func(event: StringName, actor: Actor, _points: int) -> void:
			events.append({"event": event, "cast": actor.cast, "tick": play.ticks})
	)
	var input := InputRecord.new()
	var trace: Array[Dictionary] = []
	for keys: Dictionary in case.keys:
		for _tick: int in int(keys.ticks):
			input.move = Vector2(keys.get("x", 0), keys.get("y", 0))
			input.hold(keys.get("held", 0))
			play.tick(input)
			trace.append(_moment(play, case.get("follow", "")))
	return {"trace": trace, "events": events}


func _moment(play: Play, follow: String) -> Dictionary:
	var hero := play.level.hero
	var health: Health = hero.part(&"health")
	var moment := {
		"x": hero.position.x,
		"y": hero.position.y,
		"vx": hero.velocity.x,
		"grounded": hero.grounded,
		"hearts": health.left(),
		"lives": play.lives,
		"score": play.score,
		"phase": play.phase,
		"crowd": play.level.crowd.size(),
	}
	if follow:
		var other: Actor = play.level.get_node(follow)
		moment.other = {"x": other.position.x, "y": other.position.y, "gone": other.gone}
	return moment
