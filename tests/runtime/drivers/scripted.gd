## Plays each case's game with its listed keys, and reports every tick. See scripted.ts for what a case holds.
extends CaseDriver


func _play_case(case: Dictionary) -> Dictionary:
	var follow: String = case.get("follow", "")
	var input := InputRecord.new()
	var trace: Array[Dictionary] = []
	for keys: Dictionary in case.keys:
		if keys.has("game"):
			job.game = keys.game
			_carry_on_from_a_save()
		var heard := _events.size()
		for _tick: int in int(keys.ticks):
			input.move = Vector2(keys.get("x", 0), keys.get("y", 0))
			if keys.get("chase", false):
				input.move.x = signf(_play.level.get_node(follow).position.x - _play.level.hero.position.x)
			input.hold(keys.get("held", 0))
			input.pressed |= int(keys.get("pressed", 0))
			_play.tick(input)
			trace.append(_moment(follow))
			if case.get("restoring", false):
				_carry_on_from_a_save()
			if _has_happened(keys.get("until", ""), heard):
				break
	return {"trace": trace}


func _moment(follow: String) -> Dictionary:
	var level := _play.level
	var hero := level.hero
	var moment := {
		"x": hero.position.x,
		"y": hero.position.y,
		"vx": hero.velocity.x,
		"grounded": hero.grounded,
		"hearts": hero.part(&"health").left(),
		"lives": _play.lives,
		"score": _play.score,
		"phase": _play.phase,
		"crowd": Array(level.crowd.positions).map(func(at: Vector2) -> float: return at.x),
	}
	if follow:
		moment.other = _describe(level.get_node(follow))
	return moment


func _describe(other: Actor) -> Dictionary:
	var now := other.level.ticks
	var boss: Boss = other.part(&"boss")
	return {
		"x": other.position.x,
		"y": other.position.y,
		"gone": other.gone,
		"harmless": other.is_harmless(now),
		"guarded": other.is_guarded(now),
		"pose": other.route.pose() if other.route else &"",
		"attack": boss.attack_name if boss else "",
	}
