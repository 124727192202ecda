## A level's ground and props seen from above. This node itself is the weather, and stays with the view.
class_name OverheadScenery
extends Node2D

## These go in the level, under and over the actors.
var below := Node2D.new()
var above := Node2D.new()

var _ground: Ground


func _init(bundle: Bundle, level_index: int) -> void:
	_ground = Ground.new(bundle, level_index)
	below.add_child(_ground)


func show_frame(view: Rect2, _seconds: float, _reduced_motion: bool) -> void:
	_ground.show_frame(view)
