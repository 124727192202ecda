## Runs along the line on which the good things land. The less skilled trail behind it, and stray from it.
extends Bot

## It aims to be on the line this many ticks from now.
const FORESIGHT := 6.0
const WHIM_TICKS := 40
const STRAYING := 70.0

var _stray := 0.0


func distance_left() -> float:
	var downpour: Downpour = play.level.judge
	var away := absf(play.level.exit.actor.position.x - play.level.hero.position.x)
	return away / Bundle.VIEW.x if downpour.number >= CatchWave.WAVES else 100 - downpour.progress() * 90


func _think() -> void:
	var hero := play.level.hero
	var downpour: Downpour = play.level.judge
	if play.ticks % WHIM_TICKS == 0:
		_stray = random.randf_range(-STRAYING, STRAYING) if random.randf() < skill.slip else 0.0
	var target := play.level.exit.actor.position.x
	if downpour.number < CatchWave.WAVES:
		var ahead: float = FORESIGHT * downpour.falling.rate() - skill.reaction * 0.4
		target = downpour.wave().line.x_at(downpour.falling.clock + ahead) + _stray
	var top: float = hero.part(&"run").speed / Play.TICKS_PER_SECOND
	input.move.x = clampf((target - hero.position.x) / FORESIGHT / top, -1, 1)
