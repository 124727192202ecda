## Shows its actor's box in the editor, filled with a tile if it has one.
@tool
extends Node2D

@export var tile: Texture2D

var _box := Vector2.ZERO


func _ready() -> void:
	set_process(Engine.is_editor_hint())


func _process(_delta: float) -> void:
	var box: Variant = get_parent().get("box")
	if box is Vector2 and box != _box:
		_box = box
		queue_redraw()


func _draw() -> void:
	var area := Rect2(Vector2(-_box.x / 2, -_box.y), _box)
	draw_rect(area, Color(1, 1, 1, 0.6), false)
	if not tile:
		return
	var cell := Vector2(Tiles.SIZE, Tiles.SIZE)
	for y: int in range(0, int(_box.y), Tiles.SIZE):
		for x: int in range(0, int(_box.x), Tiles.SIZE):
			draw_texture_rect_region(tile, Rect2(area.position + Vector2(x, y), cell), Rect2(Vector2.ZERO, cell))
