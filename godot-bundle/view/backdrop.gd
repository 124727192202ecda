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
	var layers: Array = _bundle.data.backdrop
	for index: int in layers.size():
		var layer: Dictionary = layers[index]
		var texture := _bundle.texture(layer.picture)
		var width := maxi(1, texture.get_width())
		var top := _top(layer)
		var size := Vector2(width, minf(texture.get_height(), _hidden_from(layers.slice(index + 1)) - top))
		var x := -posmod(roundi(_across * layer.parallax - _seconds * layer.drift), width)
		while x < Bundle.VIEW.x and size.y > 0:
			draw_texture_rect_region(texture, Rect2(Vector2(x, top), size), Rect2(Vector2.ZERO, size))
			x += width


func _top(layer: Dictionary) -> float:
	return roundf(layer.y + _risen * layer.sink)


## The row of the view below which these layers cover everything. Without a graphics card, hidden pixels cost frames.
func _hidden_from(nearer: Array) -> float:
	var row := Bundle.VIEW.y
	for layer: Dictionary in nearer:
		if _top(layer) + layer.picture[-1] >= Bundle.VIEW.y:
			row = minf(row, _top(layer) + layer.solidFrom)
	return row
