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


func _draw() -> void:
	fill(self, _area.grow(2), _bundle.colour("ink"))
	fill(self, _area.grow(1), _bundle.colour("muted"))
	fill(self, _area, _bundle.colour("ink"))
