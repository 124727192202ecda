## Plays each case's game with its listed keys, and reports every tick. See scripted.ts for what a case holds.
extends Driver

var _play: Play
var _events: Array[Dictionary]


func run() -> Variant:
	return job.cases.map(_play_case)


func _play_case(case: Dictionary) -> Dictionary:
	job.game = case.game
	_events = []
	_play = new_play()
	_play.assisted = case.get("assisted", false)
	_play.happened.connect(_on_happened)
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
			if _events.slice(heard).any(func(past: Dictionary) -> bool: return past.event == keys.get("until", "")):
				break
	var digest := _play.digest()
	_play.free()
	return {"trace": trace, "events": _events, "digest": digest}


func _on_happened(event: StringName, _actor: Actor, _points: int) -> void:
	_events.append({"event": event, "tick": _play.ticks})


func _carry_on_from_a_save() -> void:
	var saved := Marshalls.variant_to_base64(_play.snapshot())
	_play.free()
	_play = Play.new(job.game)
	_play.restore(Marshalls.base64_to_variant(saved))
	_play.happened.connect(_on_happened)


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
