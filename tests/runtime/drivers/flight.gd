## Flies each case's stage with its listed keys or a bot, and reports on it. See tests/shooter/flight.ts.
extends Driver

var _play: Play
var _events: Array[Dictionary]


func run() -> Variant:
	return job.cases.map(_fly)


func _fly(case: Dictionary) -> Dictionary:
	job.game = case.game
	_events = []
	_play = new_play(case.get("level", 0))
	_play.assisted = case.get("assisted", false)
	_play.happened.connect(_on_happened)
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
			if _events.slice(heard).any(func(past: Dictionary) -> bool: return past.event == keys.get("until", "")):
				break
			heard = _events.size()
	var found := {"trace": trace, "events": _events, "last": _moment(), "digest": _play.digest()}
	_play.free()
	return found


func _on_happened(event: StringName, _actor: Actor, points: int) -> void:
	var at := _play.level.event_place
	_events.append({"event": event, "tick": _play.ticks, "points": points, "x": at.x, "y": at.y})


func _carry_on_from_a_save() -> void:
	var saved := Marshalls.variant_to_base64(_play.snapshot())
	_play.free()
	_play = Play.new(job.game)
	_play.restore(Marshalls.base64_to_variant(saved))
	_play.happened.connect(_on_happened)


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
