## What every kind of game is played in: it moves between screens, keeps progress and chooses the music.
class_name Shell
extends Node2D

signal saved(key: String, text: String)
## `track` is a key of the Bundle's music, or empty for silence. `volume` runs from 0 to 1.
signal music_changed(track: String, volume: float)

const SCREENS: Dictionary[String, String] = {
	"title": "res://shell/title_screen.gd",
	"play": "res://shell/play_screen.gd",
	"map": "res://shell/map_screen.gd",
	"pause": "res://shell/pause_screen.gd",
	"start-over": "res://shell/start_over_screen.gd",
	"result": "res://shell/result_screen.gd",
}
const SAVED_EVENTS: Array[StringName] = [&"checkpoint", &"level-won", &"returned", &"woke"]
## In a game that lasts, every moment is worth keeping.
const SAVE_EVERY_TICKS := 120

var bundle: Bundle
var progress: Progress
var play: Play
var stage: Stage
var screen: Screen
var screen_name := ""
var sounds := Sounds.new()
var controls := Controls.new()
## While a bot's moment is on show, nothing moves and nothing is saved.
var watching := false
## The player has clicked out of the game, which waits for them.
var away := false
## The maker is changing something that they pointed at.
var pinned := false
## Outside play a touch counts once it is lifted, so that a long press can mean something else.
var waits_for_taps := false

## The player's own, while a trial plays with a copy.
var _kept_progress: Progress
var _save_due := false
var _music := []
var _watched_bot: Bot


func _init() -> void:
	add_child(sounds)
	add_child(controls)


func _physics_process(_delta: float) -> void:
	if screen and not _is_held():
		tick(controls.read())


func _process(_delta: float) -> void:
	if stage:
		var moving := screen_name == "play" and not _is_held()
		stage.reduced_motion = progress.reduced_motion
		stage.show_frame(Engine.get_physics_interpolation_fraction() if moving else 1.0)


## With `keep_place`, play carries on in the new Bundle from where it was in the last. `amend` may alter that place.
func load_bundle(next: Bundle, save: String, keep_place: bool, amend := Callable()) -> void:
	var carry := keep_place and bundle != null and not watching
	var from := place() if carry else {}
	if from and amend.is_valid():
		amend.call(from)
	if not carry:
		keep_progress()
		progress = Progress.new(save)
		_kept_progress = null
	watching = false
	bundle = next
	bundle.device = controls.device
	_music = []
	return_to(from)


## All that is needed to come back to this moment. It is empty at the title.
func place() -> Dictionary:
	return {"state": play.snapshot(), "view": stage.snapshot(), "screen": screen_name} if stage else {}


func return_to(moment: Dictionary) -> void:
	_new_play()
	if moment.is_empty():
		play.start(0)
		open("title")
		return
	play.restore(moment.state)
	open(moment.screen, true)
	stage.restore(moment.view)


## Starts a level with a copy of the progress, so that nothing from here to the title screen is saved.
func begin_trial(level_index: int) -> void:
	end_trial()
	_kept_progress = progress
	progress = Progress.new(progress.to_text())
	progress.level = level_index
	watching = false
	_new_play()
	play.start(level_index)


func end_trial() -> void:
	keep_progress()
	if is_trial():
		_strike_stage()
		progress = _kept_progress
		_kept_progress = null


func is_trial() -> bool:
	return _kept_progress != null


func tick(input: InputRecord) -> void:
	bundle.device = controls.device
	screen.age += 1
	screen.tick(input)


## One tick of play, and what follows from it.
func advance(input: InputRecord) -> void:
	var level := play.level
	play.assisted = is_assisted()
	play.tick(input)
	if play.is_over():
		sounds.play("game-" + play.phase, 1, 0)
		keep_progress()
		open("result")
	elif play.level != level:
		keep_progress()
		open("play" if play.is_endless() else "map", true)
	else:
		stage.tick()
		if _save_due or (play.lasts() and play.ticks % SAVE_EVERY_TICKS == 0):
			keep_progress()
		_choose_music()


func is_assisted() -> bool:
	return not watching and bundle.game.assist != progress.assist_switched


## Plays a level chosen on the map. The one that is under way carries on; any other begins a new attempt.
func enter_level(index: int) -> void:
	if not stage or index != play.level_index or play.is_over():
		_new_play()
		play.start(index)
	open("play")


func begin_watching(level_index: int) -> void:
	keep_progress()
	watching = true
	_new_play()
	play.start(level_index)
	open("play")


## Has a bot play a level at full speed for this many ticks, or to its end, and holds that moment.
func watch(level_index: int, ticks: int, bot_name: String) -> void:
	begin_watching(level_index)
	_watched_bot = Bot.create(bundle.game.kind, bot_name, play, bundle.guides(), 0)
	watch_until(ticks)


## Has the bot that is being watched play on to a later moment.
func watch_until(ticks: int) -> void:
	sounds.muted = true
	while play.ticks < ticks and play.phase != "lost" and (play.phase != "level-won" or play.phase_ticks < 60):
		tick(_watched_bot.next_input())
	sounds.muted = false


func keep_progress() -> void:
	_save_due = false
	if stage and not watching:
		progress.note(play, bundle.data.playHash)
		if not is_trial():
			saved.emit(bundle.data.saveKey, progress.to_text())


func _is_held() -> bool:
	return watching or pinned or (away and screen_name == "play" and controls.device == "keys")


func _new_play() -> void:
	_strike_stage()
	if play:
		play.queue_free()
	play = bundle.new_play()
	play.happened.connect(_on_happened)
	add_child(play)


func _strike_stage() -> void:
	if stage:
		remove_child(stage)
		stage.queue_free()
	stage = null


func open(next: String, new_stage := false) -> void:
	if next == "title" and is_trial():
		end_trial()
	controls.taps_on_release = waits_for_taps and next != "play"
	if new_stage or next == "title":
		_strike_stage()
	if screen:
		remove_child(screen)
		screen.queue_free()
	if not stage and next != "title" and (next != "map" or new_stage):
		stage = Stage.create(bundle, play, sounds)
		stage.remember({} if watching else progress.view)
		add_child(stage)
	if stage:
		stage.visible = next != "map"
	screen_name = next
	screen = load(Registry.KINDS[bundle.game.kind].SCREENS.get(next, SCREENS[next])).new()
	screen.shell = self
	screen.bundle = bundle
	screen.asked.connect(grant)
	screen.open()
	screen.add_child(screen.overlay)
	add_child(screen)
	_choose_music()


func grant(wish: String) -> void:
	match wish:
		"new-game", "play-again":
			_new_play()
			play.start(0)
			open("play")
		"endless":
			_new_play()
			play.start_endless()
			open("play")
		"start-over-yes":
			grant("new-game")
			keep_progress()
		"carry-on":
			play.carry_on()
			open("play")
		"continue":
			_new_play()
			progress.resume(play, bundle.data.playHash)
			open("play")
		"restart-level", "try-again":
			if play.is_endless():
				play.start_endless()
			else:
				play.start(play.level_index)
			open("play", true)
		"pause":
			sounds.play("pause")
			keep_progress()
			open("pause")
		"resume":
			open("play")
		"map", "start-over":
			open(wish)
		"start-over-no":
			open("pause")
		"to-title":
			open("title")
		"keep-settings":
			keep_progress()
			if is_trial():
				_kept_progress.take_settings(progress)
				saved.emit(bundle.data.saveKey, _kept_progress.to_text())
			_choose_music()
			sounds.play("select")


func _on_happened(event: StringName, _actor: Actor, _points: int) -> void:
	# Saved once the tick is over, so that the snapshot is of a whole moment.
	_save_due = _save_due or event in SAVED_EVENTS


func _choose_music() -> void:
	var track := "boss" if stage and screen_name != "map" and play.level.arena() else "main"
	if watching or (stage and (play.phase == "level-won" or play.phase == "lost")):
		track = ""
	var volume := pow(float(progress.volume) / Progress.FULL_VOLUME, 2)
	var music := [track, volume * (0.4 if screen_name == "pause" else 1.0)]
	if music != _music:
		_music = music
		AudioServer.set_bus_volume_linear(0, maxf(volume, 0.00001))
		music_changed.emit(music[0], music[1])
