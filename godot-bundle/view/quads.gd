## Many parts of one texture, drawn as one mesh. Without a graphics card, each separate rectangle costs a draw call.
class_name Quads
extends RefCounted

## The same for every mesh, as far as it goes.
static var _indices := PackedInt32Array()

var _texture: Texture2D
var _picture: String
var _size: Vector2
var _points := PackedVector2Array()
var _sources := PackedVector2Array()
var _colours := PackedColorArray()


## `picture` names the sprite, if the texture is one.
func _init(texture: Texture2D, picture := "") -> void:
	_picture = picture
	_texture = texture
	_size = texture.get_size()


func add(at: Vector2, source: Rect2, colour := Color.WHITE) -> void:
	add_turned(at, Vector2(source.size.x, 0), Vector2(0, source.size.y), source, colour)


## The picture's top left is at `at`, and its top and left edges run along `across` and `down`.
func add_turned(at: Vector2, across: Vector2, down: Vector2, source: Rect2, colour := Color.WHITE) -> void:
	_points.append(at)
	_points.append(at + across)
	_points.append(at + across + down)
	_points.append(at + down)
	var first := source.position / _size
	var last := source.end / _size
	_sources.append(first)
	_sources.append(Vector2(last.x, first.y))
	_sources.append(last)
	_sources.append(Vector2(first.x, last.y))
	for _corner: int in 4:
		_colours.append(colour)


## Any four corners, clockwise, each with the pixel of the texture that lies there.
func add_corners(corners: PackedVector2Array, sources: PackedVector2Array) -> void:
	_points.append_array(corners)
	for source: Vector2 in sources:
		_sources.append(source / _size)
		_colours.append(Color.WHITE)


func draw(on: CanvasItem) -> void:
	if Sightings.noting and _picture:
		_note_each(on)
	draw_mesh(on, _texture, _points, _sources, _colours)


## Each four `points` are a quad, and `sources` run from 0 to 1. One colour will do for them all.
static func draw_mesh(
	on: CanvasItem,
	texture: Texture2D,
	points: PackedVector2Array,
	sources: PackedVector2Array,
	colours: PackedColorArray
) -> void:
	if points.is_empty():
		return
	var needed := (points.size() >> 2) * 6
	while _indices.size() < needed:
		var first := floori(_indices.size() / 6.0) * 4
		_indices.append_array([first, first + 1, first + 2, first, first + 2, first + 3])
	RenderingServer.canvas_item_add_triangle_array(
		on.get_canvas_item(), _indices.slice(0, needed), points, colours, sources, [], [], texture.get_rid()
	)


func _note_each(on: CanvasItem) -> void:
	for first: int in range(0, _points.size(), 4):
		var area := Rect2(_points[first], Vector2.ZERO)
		for corner: int in range(1, 4):
			area = area.expand(_points[first + corner])
		Sightings.note(_picture, on, area)
