## Draws a picture that repeats both ways.
class_name Wallpaper
extends RefCounted


## Covers an area. One copy has its top left at `origin`.
static func cover(on: CanvasItem, texture: Texture2D, area: Rect2, origin := Vector2.ZERO) -> void:
	var size := texture.get_size().max(Vector2.ONE)
	var first := area.position - (area.position - origin).posmodv(size)
	for y: int in range(first.y, area.end.y, size.y):
		for x: int in range(first.x, area.end.x, size.x):
			var part := Rect2(Vector2(x, y), size).intersection(area)
			on.draw_texture_rect_region(texture, part, Rect2(part.position - Vector2(x, y), part.size))
