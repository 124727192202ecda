## Has a bot play a level in the player's place, at a pace that can be watched, and then gives the game back.
extends Node

## `ending` is empty while it plays, and then won, lost, stuck or stopped.
signal reported(news: Dictionary)

const REPORT_TICKS := 60
## Long enough for the stars to be shown.
const CHEER_TICKS := 80

## Ticks of play in each tick of the clock.
var speed := 1:
	set(value):
		speed = value
		_shell.sounds.muted = speed > 1 and _run != null

var _shell: Shell
var _run: BotRun
var _own_place: Variant = null


func _init(shell: Shell) -> void:
	_shell = shell


func _physics_process(_delta: float) -> void:
	for _step: int in speed if _run and _shell.is_physics_processing() else 0:
		_shell.tick(_run.bot.next_input())
		_run.judge()
		var play := _shell.play
		if play.is_over() or _run.is_stuck() or (play.phase == "level-won" and play.phase_ticks >= CHEER_TICKS):
			_report(_run.ending())
			_run = null
			return
		if play.ticks % REPORT_TICKS == 0:
			_report("")


## The same `seed_value` gives the same play as that run of a playtest.
func begin(level_index: int, skill: String, guides: Array, seed_value: int) -> void:
	if _own_place == null:
		_own_place = _shell.place()
	_shell.begin_watching(level_index)
	_shell.stage.hinting = false
	_run = BotRun.new(_shell.play, _shell.bundle.game.kind, skill, guides, seed_value)


func stop() -> void:
	if _own_place == null:
		return
	_report("stopped")
	_run = null
	speed = 1
	_shell.watching = false
	_shell.return_to(_own_place)
	_own_place = null


func _report(ending: String) -> void:
	var seconds := float(_run.ticks) / Play.TICKS_PER_SECOND if _run else 0.0
	reported.emit(
		{"ending": ending if ending else null, "seconds": seconds, "deaths": _run.deaths.size() if _run else 0}
	)
