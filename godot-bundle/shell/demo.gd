## A bot playing the first level behind the title, in silence and with nothing saved.
class_name Demo
extends Node2D

var _play: Play
var _bot: Bot
var _stage: Stage


func _init(bundle: Bundle) -> void:
	var sounds := Sounds.new()
	sounds.muted = true
	_play = bundle.new_play()
	_play.start(0)
	_bot = Bot.create(bundle.game.kind, "expert" if bundle.has_demo() else "idle", _play, bundle.guides(), 0)
	_stage = Stage.create(bundle, _play, sounds)
	_stage.hinting = false
	for child: Node in [sounds, _play, _stage]:
		add_child(child)


func _process(_delta: float) -> void:
	_stage.show_frame(Engine.get_physics_interpolation_fraction())


func tick() -> void:
	if _play.phase == "playing" or _play.phase == "down":
		_play.tick(_bot.next_input())
		_stage.tick()
