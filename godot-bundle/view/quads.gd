## Many parts of one texture, drawn as one mesh. Without a graphics card, each separate rectangle costs a draw call.
class_name Quads
extends RefCounted

var _texture: Texture2D
var _size: Vector2
var _points := PackedVector2Array()
var _sources := PackedVector2Array()
var _colours := PackedColorArray()
var _indices := PackedInt32Array()


func _init(texture: Texture2D) -> void:
	_texture = texture
	_size = texture.get_size()


func add(at: Vector2, source: Rect2, colour := Color.WHITE) -> void:
	var first := _points.size()
	_indices.append_array([first, first + 1, first + 2, first, first + 2, first + 3])
	for corner: Vector2 in [Vector2.ZERO, Vector2(source.size.x, 0), source.size, Vector2(0, source.size.y)]:
		_points.append(at + corner)
		_sources.append((source.position + corner) / _size)
		_colours.append(colour)


func draw(on: CanvasItem) -> void:
	if not _points.is_empty():
		RenderingServer.canvas_item_add_triangle_array(
			on.get_canvas_item(), _indices, _points, _colours, _sources, [], [], _texture.get_rid()
		)
