## Plays sound effects, each a little differently every time.
class_name Sounds
extends Node

const VOICES := 10

## The web engine copies each stream that it plays and never frees it, so an effect is one stream for good.
static var _streams: Dictionary[String, AudioStreamWAV] = {}

var muted := false

var _voices: Array[AudioStreamPlayer] = []
## On plain HTTP the web engine has no audio, and would warn of each effect.
var _no_output := OS.has_feature("web") and AudioServer.get_driver_name() == "Dummy"
var _random := RandomNumberGenerator.new()


func _init() -> void:
	for _index: int in VOICES:
		_voices.append(AudioStreamPlayer.new())
		add_child(_voices[-1])


func play(effect: String, pitch := 1.0, spread := 0.04) -> void:
	if muted or _no_output:
		return
	if not _streams.has(effect):
		var path := "res://effects/%s.wav" % effect
		# A Godot project has imported it, and its exports leave the file itself out.
		_streams[effect] = load(path) if ResourceLoader.exists(path) else AudioStreamWAV.load_from_file(path)
	var voice: AudioStreamPlayer = _voices.pop_front()
	_voices.append(voice)
	voice.stream = _streams[effect]
	voice.pitch_scale = pitch * _random.randf_range(1 - spread, 1 + spread)
	voice.play()
