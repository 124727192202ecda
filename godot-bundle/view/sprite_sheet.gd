## The frames of one picture, drawn by its feet.
class_name SpriteSheet
extends RefCounted

## Bright enough to turn every colour white.
const FLASH := Color(9, 9, 9)

var size: Vector2
var anchor: Vector2
## Repeats over its actor's whole box.
var tiled: bool

var _id: String
var _texture: Texture2D
var _clips: Dictionary


func _init(id: String, data: Dictionary, texture: Texture2D) -> void:
	_id = id
	_texture = texture
	_clips = data.clips
	tiled = data.tiled
	size = Vector2(data.frameWidth, data.frameHeight)
	anchor = Vector2(data.anchor.x, data.anchor.y)


## The frame to show when an action has gone on for this long.
func frame(action: StringName, seconds: float) -> int:
	var clip: Dictionary = _clips.get(String(action), _clips.idle)
	var frames: Array = clip.frames
	var step := int(seconds * clip.fps)
	return frames[posmod(step, maxi(1, frames.size())) if clip.loop else clampi(step, 0, frames.size() - 1)]


## A negative `stretch.x` faces left.
func draw(on: CanvasItem, feet: Vector2, index := 0, stretch := Vector2.ONE, tint := Color.WHITE) -> void:
	var source := Rect2(Vector2(index * size.x, 0), size)
	if Sightings.noting:
		Sightings.note(_id, on, Rect2(feet.round() - anchor * stretch, size * stretch))
	if stretch == Vector2.ONE:
		on.draw_texture_rect_region(_texture, Rect2(feet.round() - anchor, size), source, tint)
		return
	on.draw_set_transform(feet.round(), 0, stretch)
	on.draw_texture_rect_region(_texture, Rect2(-anchor, size), source, tint)
	on.draw_set_transform(Vector2.ZERO)


func draw_centred(on: CanvasItem, centre: Vector2, index := 0, stretch := Vector2.ONE) -> void:
	draw(on, centre + (anchor - size / 2) * stretch, index, stretch)


## For a picture that points right.
func draw_turned(on: CanvasItem, centre: Vector2, index: int, way: Vector2, tint := Color.WHITE) -> void:
	if Sightings.noting:
		Sightings.note(_id, on, Rect2(centre.round() - size / 2, size))
	on.draw_set_transform(centre.round(), way.angle())
	on.draw_texture_rect_region(
		_texture, Rect2((-size / 2).round(), size), Rect2(Vector2(index * size.x, 0), size), tint
	)
	on.draw_set_transform(Vector2.ZERO)


## Only `part` of a frame, where it would be if all were drawn.
func draw_part(on: CanvasItem, feet: Vector2, index: int, part: Rect2, facing := 1, tint := Color.WHITE) -> void:
	var area := Rect2(part.position - anchor, part.size)
	var flip := Vector2(facing, 1)
	if Sightings.noting:
		Sightings.note(_id, on, Rect2(feet.round() + area.position * flip, area.size * flip))
	on.draw_set_transform(feet.round(), 0, flip)
	on.draw_texture_rect_region(_texture, area, Rect2(part.position + Vector2(index * size.x, 0), part.size), tint)
	on.draw_set_transform(Vector2.ZERO)


func area_at(feet: Vector2) -> Rect2:
	return Rect2(feet.round() - anchor, size)


func quads() -> Quads:
	return Quads.new(_texture, _id)


func add_to(batch: Quads, feet: Vector2, index: int) -> void:
	batch.add(area_at(feet).position, Rect2(Vector2(index * size.x, 0), size))


## Fills an area with a tile, from its top left, as far as it lies in `view`.
func draw_tiled(on: CanvasItem, area: Rect2, view: Rect2, index: int) -> void:
	for y: int in range(roundi(area.position.y), roundi(minf(area.end.y, view.end.y)), Tiles.SIZE):
		for x: int in range(roundi(area.position.x), roundi(minf(area.end.x, view.end.x)), Tiles.SIZE):
			if x + Tiles.SIZE > view.position.x:
				draw(on, Vector2(x + Tiles.SIZE / 2.0, y + Tiles.SIZE), index)
