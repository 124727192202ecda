## Wins a game, chooses endless play from the ending, plays it well for some rounds, and then lets go.
extends Driver

const LONGEST := 9000

var _shell := Shell.new()
var _save := ""


func run() -> Variant:
	root.add_child(_shell)
	_shell.set_physics_process(false)
	_shell.sounds.muted = true
	_shell.saved.connect(func(_key: String, text: String) -> void: _save = text)
	_shell.load_bundle(Bundle.new(FileAccess.get_file_as_bytes("bundle")), "", false)
	_shell.grant("new-game")
	_play_while(func() -> bool: return _shell.screen_name != "result")
	var won := _save
	_press(Vector2.ZERO, 0, 60)
	_press(Vector2.DOWN, 0, 1)
	_press(Vector2.ZERO, InputRecord.CONFIRM, 1)
	var speeds: Array[float] = []
	for number: int in range(1, int(job.rounds) + 1):
		_play_while(func() -> bool: return _shell.play.level.endless_round == number and _shell.play.level.ticks < 90)
		speeds.append(_shell.play.level.hero.velocity.x)
		_play_while(func() -> bool: return _shell.play.level.endless_round == number)
	while _shell.screen_name == "play" and _shell.play.ticks < LONGEST:
		_press(Vector2.ZERO, 0, 1)
	await process_frame
	var found := {"won": won, "lost": _save, "speeds": speeds, "phase": _shell.play.phase, "score": _shell.play.score}
	_shell.grant("try-again")
	return found.merged({"again": [_shell.play.level.endless_round, _shell.play.score, _shell.play.lives]})


func _play_while(goes_on: Callable) -> void:
	var bot := Bot.create(_shell.bundle.game.kind, "expert", _shell.play, _shell.bundle.guides(), 0)
	while goes_on.call() and _shell.play.ticks < LONGEST and not _shell.play.is_over():
		_shell.tick(bot.next_input())


func _press(move: Vector2, buttons: int, ticks: int) -> void:
	for _tick: int in ticks:
		var input := InputRecord.new()
		input.move = move
		input.hold(buttons)
		_shell.tick(input)
