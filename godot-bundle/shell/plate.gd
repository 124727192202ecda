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


func _draw() -> void:
	frame(self, _bundle, _area, "muted")
