## A level's ground and props seen from above. This node itself is the weather, and stays with the view.
class_name OverheadScenery
extends Node2D

## Here the ground is the whole picture, so it keeps more of its own light than a backdrop does.
const KEPT_LIGHT := 0.3

## These go in the level, under and over the actors.
var below := Node2D.new()
var above := Node2D.new()
## How long the level's light takes to turn from its first to its last.
var light_seconds := 150.0

var _bundle: Bundle
var _level_index: int
var _ground: Node2D
var _weathers: Array[Weather]


func _init(bundle: Bundle, level_index: int) -> void:
	_bundle = bundle
	_level_index = level_index
	_ground = bundle.scenery(level_index)
	if not _ground:
		_ground = OverheadGround.new(bundle, level_index)
	below.add_child(_ground)
	_weathers = Weather.layers(bundle, bundle.data.weather)
	# What lies behind the actors from the side does so from above too, where it could be taken for a shot.
	below.add_child(_weathers[0])
	add_child(_weathers[1])


func show_frame(view: Rect2, seconds: float, reduced_motion: bool) -> void:
	if _ground is OverheadGround:
		_ground.show_frame(view)
	_ground.modulate = Daylight.tint(_bundle, _level_index, seconds / light_seconds).lerp(Color.WHITE, KEPT_LIGHT)
	_weathers[0].position = view.position
	for weather: Weather in _weathers:
		weather.visible = not reduced_motion
		weather.look_from(view.position, seconds)
