## Flies each case's stage with its listed keys or a bot, and reports on it. See tests/shooter/flight.ts.
extends CaseDriver


func _play_case(case: Dictionary) -> Dictionary:
	var trace: Array[Dictionary] = []
	var input := InputRecord.new()
	for keys: Dictionary in case.keys:
		var bot := Bot.create("shooter", keys.bot, _play, [], 0) if keys.has("bot") else null
		var heard := _events.size()
		for _tick: int in int(keys.ticks):
			input.move = Vector2(keys.get("x", 0), keys.get("y", 0))
			input.hold(keys.get("held", 0))
			_play.tick(bot.next_input() if bot else input)
			if _play.ticks % int(case.get("every", 1)) == 0:
				trace.append(_moment())
			if case.has("restoreEvery") and _play.ticks % int(case.restoreEvery) == 0:
				_carry_on_from_a_save()
			if _has_happened(keys.get("until", ""), heard):
				break
			heard = _events.size()
	return {"trace": trace, "last": _moment()}


func _moment() -> Dictionary:
	var level := _play.level
	var sortie := Sortie.of(level)
	var fliers: Array[Dictionary] = []
	for wave: Wave in sortie.active:
		for index: int in wave.healths.size():
			if wave.is_in_view(index):
				fliers.append(_point(wave.places[index]).merged({"poised": wave.is_poised(index)}))
	var moment := {
		"tick": _play.ticks,
		"phase": _play.phase,
		"hero": _point(level.hero.centre()),
		"hearts": level.hero.part(&"health").left(),
		"stars": _play.stars,
		"fliers": fliers,
		"flak": Array(level.crowd.positions).map(_point),
		"shots": Array(sortie.shots.places).map(_point),
	}
	if sortie.boss:
		var barrage: Barrage = sortie.boss.part(&"barrage")
		moment.boss = _point(sortie.boss.centre()).merged({"pattern": barrage.pattern if barrage else ""})
	return moment


func _point(at: Vector2) -> Dictionary:
	return {"x": snappedf(at.x, 0.01), "y": snappedf(at.y, 0.01)}
