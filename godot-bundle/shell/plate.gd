## A dark panel with cut corners, behind text.
class_name Plate
extends Node2D

var _bundle: Bundle
var _area: Rect2


func _init(bundle: Bundle, area: Rect2) -> void:
	_bundle = bundle
	_area = area


static func fill(on: CanvasItem, area: Rect2, colour: Color) -> void:
	for cut: Vector2 in [Vector2(2, 0), Vector2(1, 1), Vector2(0, 2)]:
		on.draw_rect(area.grow_individual(-cut.x, -cut.y, -cut.x, -cut.y), colour)


static func frame(on: CanvasItem, bundle: Bundle, area: Rect2, edge: String) -> void:
	fill(on, area.grow(2), bundle.colour("ink"))
	fill(on, area.grow(1), bundle.colour(edge))
	fill(on, area, bundle.colour("ink"))


## A bar with a rim, filled from the left. Any share above zero shows.
static func gauge(on: CanvasItem, bundle: Bundle, area: Rect2, share: float) -> void:
	on.draw_rect(area.grow(1), bundle.colour("ink"))
	area.size.x = ceilf(area.size.x * clampf(share, 0, 1))
	on.draw_rect(area, bundle.colour("accent"))


func _draw() -> void:
	frame(self, _bundle, _area, "muted")
