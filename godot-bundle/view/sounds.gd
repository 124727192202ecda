## Plays sound effects, each a little differently every time.
class_name Sounds
extends Node

const VOICES := 10

## The web engine copies each stream that it plays and never frees it, so equal bytes must be one stream for good.
static var _streams: Dictionary[String, AudioStreamWAV] = {}

var bundle: Bundle
var muted := false

var _voices: Array[AudioStreamPlayer] = []
var _random := RandomNumberGenerator.new()


func _init() -> void:
	for _index: int in VOICES:
		_voices.append(AudioStreamPlayer.new())
		add_child(_voices[-1])


func play(effect: String, pitch := 1.0, spread := 0.04) -> void:
	if muted:
		return
	var packed: Dictionary = bundle.data.effects[effect]
	if not _streams.has(packed.hash):
		_streams[packed.hash] = AudioStreamWAV.load_from_buffer(bundle.blob(packed.wav))
	var voice: AudioStreamPlayer = _voices.pop_front()
	_voices.append(voice)
	voice.stream = _streams[packed.hash]
	voice.pitch_scale = pitch * _random.randf_range(1 - spread, 1 + spread)
	voice.play()
