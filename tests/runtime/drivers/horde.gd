## Plays survivor cases, and reports what happened. See tests/survivor/field.ts for what a case holds.
extends CaseDriver

var _dealt := 0.0


func _play_case(case: Dictionary) -> Dictionary:
	_dealt = 0
	if case.has("ranks"):
		var arsenal := HordeRun.of(_play.level).arsenal
		arsenal.ranks.clear()
		for card: String in case.ranks:
			arsenal.ranks[card] = int(case.ranks[card])
		arsenal.restored()
	for step: Dictionary in case.steps:
		_play_step(step, int(case.get("restoringEvery", 0)))
	return _findings()


func _play_step(step: Dictionary, restoring_every: int) -> void:
	if step.has("game"):
		job.game = step.game
		_carry_on_from_a_save()
	var bot := Bot.create("survivor", step.get("bot", "idle"), _play, [], 0)
	for _tick: int in int(step.ticks):
		var heard := _events.size()
		bot.play = _play
		var input := bot.next_input()
		if not step.has("bot"):
			var circling := Compass.way(_play.level.ticks >> 2) * float(step.get("circling", false))
			input.move = Vector2(step.get("x", 0), step.get("y", 0)) + circling
			input.hold(step.get("held", 0))
			input.choice = step.get("choice", -1)
		_play.tick(input)
		if restoring_every > 0 and _play.ticks % restoring_every == 0:
			_carry_on_from_a_save()
		if _play.is_over() or _has_happened(step.get("until", ""), heard):
			return


func _listen() -> void:
	super()
	_play.level.crowd.struck.connect(func(_row: int, damage: float) -> void: _dealt += damage)


func _on_happened(event: StringName, actor: Actor, _points: int) -> void:
	var field := HordeRun.of(actor.level)
	var moment := {"event": event, "seconds": field.onslaught.clock / 60.0, "item": actor.level.event_item}
	_events.append(moment.merged({"offer": field.draft.offer.duplicate(), "cause": actor.level.last_harm}))


func _findings() -> Dictionary:
	var level := _play.level
	var field := HordeRun.of(level)
	var health: Health = level.hero.part(&"health")
	var rows := []
	for row: int in level.crowd.size():
		var away := level.crowd.positions[row].distance_to(level.hero.centre())
		rows.append({"cast": level.crowd.casts[row], "points": level.crowd.points[row], "away": away})
	return {
		"phase": _play.phase,
		"stars": _play.stars,
		"ticks": level.ticks,
		"x": level.hero.position.x,
		"hearts": health.points,
		"ranks": field.arsenal.ranks,
		"offer": field.draft.offer,
		"shapes": field.onslaught.shapes,
		"isOver": field.onslaught.is_over,
		"alive": field.horde.alive,
		"dealt": _dealt,
		"rows": rows,
		"cards": {"weapons": HordeCards.WEAPONS, "boosts": HordeCards.BOOSTS, "treats": HordeCards.TREATS},
	}
