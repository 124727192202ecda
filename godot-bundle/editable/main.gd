## The whole game: its words and its levels. It joins the shell to a window, the music and the save file.
class_name Main
extends Node

const SAVE := "user://save.json"
const MUSIC := "res://music/%s.wav"
const MUSIC_LOUDNESS := 0.5
const MIXER_MILLISECONDS := 250

## A level to try out by itself, with no title screen and no save.
static var trial: PackedScene

@export var title := ""
## Is shown under the title.
@export_multiline var story := ""
## Is shown once the game is won.
@export_multiline var ending := ""
## 0 gives endless lives.
@export_range(0, 99) var lives := 0
## Whether assist, in which the player cannot lose, starts switched on.
@export var assist := false
## In the order in which they are played.
@export var levels: Array[PackedScene] = []

var shell := Shell.new()

var _music := AudioStreamPlayer.new()


func _init() -> void:
	_music.name = "Music"
	add_child(shell)
	add_child(_music)


func _ready() -> void:
	if trial:
		levels = [trial]
	var bundle := SceneBundle.new(self)
	if not bundle.is_playable:
		get_tree().quit(1)
		return
	shell.music_changed.connect(_play_music)
	if trial:
		shell.load_bundle(bundle, "", false)
		shell.enter_level(0)
	else:
		shell.saved.connect(_write_save)
		shell.load_bundle(bundle, FileAccess.get_file_as_string(SAVE), false)


## The mixer lets go of a sound only at its next turn, and one that it still holds is reported as a leak.
func _exit_tree() -> void:
	for player: AudioStreamPlayer in find_children("*", "AudioStreamPlayer", true, false):
		player.stop()
	OS.delay_msec(MIXER_MILLISECONDS)


func _notification(what: int) -> void:
	if what == NOTIFICATION_WM_CLOSE_REQUEST:
		shell.keep_progress()
	elif what == NOTIFICATION_APPLICATION_FOCUS_OUT or what == NOTIFICATION_APPLICATION_FOCUS_IN:
		shell.away = what == NOTIFICATION_APPLICATION_FOCUS_OUT


func _input(event: InputEvent) -> void:
	if event is InputEventKey and event.pressed and not event.echo and event.keycode == KEY_F11:
		var window := get_window()
		window.mode = Window.MODE_WINDOWED if window.mode == Window.MODE_FULLSCREEN else Window.MODE_FULLSCREEN


## By way of another file, so that a crash cannot leave half a save.
func _write_save(_key: String, text: String) -> void:
	var file := FileAccess.open(SAVE + ".new", FileAccess.WRITE)
	if not file or not file.store_string(text):
		push_warning("The game could not be saved in %s." % OS.get_user_data_dir())
		return
	file.close()
	DirAccess.rename_absolute(SAVE + ".new", SAVE)


func _play_music(track: String, volume: float) -> void:
	# The shell has already given the player's own volume to the bus.
	_music.volume_linear = MUSIC_LOUDNESS * volume / AudioServer.get_bus_volume_linear(0)
	var stream: AudioStream = load(MUSIC % track) if ResourceLoader.exists(MUSIC % track) else null
	if stream != _music.stream:
		_music.stream = stream
		_music.playing = stream != null
