## The sky and the parallax layers.
class_name Backdrop
extends Node2D

var _bundle: Bundle
var _across := 0.0
var _risen := 0.0
var _seconds := 0.0


func _init(bundle: Bundle) -> void:
	_bundle = bundle


## `risen` is how far the camera is above the bottom of the level.
func look_from(across: float, risen: float, seconds: float) -> void:
	_across = across
	_risen = risen
	_seconds = seconds
	queue_redraw()


func _draw() -> void:
	for layer: Dictionary in _bundle.data.backdrop:
		var texture := _bundle.texture(layer.picture)
		var width := maxi(1, texture.get_width())
		var x := -posmod(roundi(_across * layer.parallax - _seconds * layer.drift), width)
		while x < Bundle.VIEW.x:
			draw_texture(texture, Vector2(x, roundf(layer.y + _risen * layer.sink)))
			x += width
