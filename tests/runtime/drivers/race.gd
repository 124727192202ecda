## Drives each case's race with its listed keys or a bot, and reports on it. See tests/racer/races.ts.
extends CaseDriver


func _play_case(case: Dictionary) -> Dictionary:
	var moments: Array[Dictionary] = []
	var input := InputRecord.new()
	for keys: Dictionary in case.keys:
		var bot := Bot.create("racer", keys.bot, _play, [], case.get("seed", 0)) if keys.has("bot") else null
		var until := StringName(keys.get("until", ""))
		var before := _play.level.count(until)
		for _tick: int in int(keys.ticks):
			input.move = Vector2(keys.get("x", 0), keys.get("y", 0))
			input.hold(keys.get("held", 0))
			_play.tick(bot.next_input() if bot else input)
			if _play.level.count(until) > before or _play.phase in ["level-won", "lost"]:
				break
		moments.append(_moment())
	return {"moments": moments}


func _moment() -> Dictionary:
	var race := Race.running(_play.level)
	var nitro: Nitro = _play.level.hero.part(&"nitro")
	return {
		"tick": _play.ticks,
		"phase": _play.phase,
		"lives": _play.lives,
		"stars": _play.stars[_play.level_index],
		"hearts": _play.level.hero.part(&"health").left(),
		"along": race.drive.at.x,
		"y": race.drive.at.y,
		"speed": race.drive.pace * Play.TICKS_PER_SECOND,
		"tank": nitro.tank if nitro else 0.0,
		"place": race.place,
		"laps": race.laps_done,
		"failure": race.failure,
		"leads": race.rivals.map(func(rival: Motorist) -> int: return roundi(rival.at.x - race.drive.at.x)),
	}
