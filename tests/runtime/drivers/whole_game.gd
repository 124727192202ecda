## Goes through the shell from the title to the ending, drawing as it goes, with the expert or with random keys.
extends Driver

const TICKS_A_FRAME := 20
const LONGEST := 60000

var _shell := Shell.new()
var _saves: Array[String] = []
var _screens: Array[String] = []
var _tracks: Array[String] = []


func run() -> Variant:
	root.add_child(_shell)
	_shell.set_physics_process(false)
	_shell.sounds.muted = true
	_shell.saved.connect(func(_key: String, text: String) -> void: _saves.append(text))
	_shell.music_changed.connect(func(track: String, _volume: float) -> void: _tracks.append(track))
	_shell.load_bundle(Bundle.new(FileAccess.get_file_as_bytes("bundle")), job.get("save", ""), false)
	var damaged := _shell.progress.damaged
	await _tick(InputRecord.new())
	while _shell.screen_name != "play":
		await _confirm()
	var began := {"level": _shell.play.level_index, "score": _shell.play.score, "x": _shell.play.level.hero.position.x}
	if job.player == "expert":
		await _play_well()
	elif job.player == "masher":
		await _mash()
	return {
		"began": began,
		"damaged": damaged,
		"phase": _shell.play.phase,
		"screens": _screens,
		"tracks": _tracks,
		"saves": _saves,
	}


func _tick(input: InputRecord) -> void:
	if _screens.is_empty() or _screens[-1] != _shell.screen_name:
		_screens.append(_shell.screen_name)
	_shell.tick(input)
	if _shell.screen.age % TICKS_A_FRAME == 0:
		await process_frame


func _confirm() -> void:
	var press := InputRecord.new()
	press.hold(InputRecord.CONFIRM)
	await _tick(press)


func _play_well() -> void:
	var bot := Bot.create(_shell.bundle.game.kind, "expert", _shell.play, _shell.bundle.guides(), 0)
	while _shell.screen_name != "result" and _shell.play.ticks < LONGEST:
		if _shell.screen_name == "map":
			await _confirm()
		else:
			await _tick(bot.next_input())
	for _tick_index: int in 100:
		await _tick(InputRecord.new())


func _mash() -> void:
	var random := RandomNumberGenerator.new()
	random.seed = 1
	var input := InputRecord.new()
	for tick: int in 12000:
		var buttons := input.held
		if tick % 7 == 0:
			buttons = random.randi() & (-1 if random.randf() < 0.02 else ~InputRecord.PAUSE)
			input.move = Vector2(signi(random.randi_range(-1, 3)), random.randi_range(-1, 1))
		input.hold(buttons)
		input.pointer = Vector2(random.randf(), random.randf()) * Bundle.VIEW
		await _tick(input)
