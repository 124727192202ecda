## Outlined text that is drawn again only when it changes. Its position is the middle of its top edge.
class_name Caption
extends Node2D

const WIDEST := 450

## 0 puts its left edge at its position, and 1 its right edge.
var alignment := 0.5
var text := "":
	set(value):
		if value != text:
			text = value
			_lines = _bundle.font.wrap(text, int(WIDEST / scale.x))
			queue_redraw()
var colour_name := "paper":
	set(value):
		if value != colour_name:
			colour_name = value
			queue_redraw()

var _bundle: Bundle
var _lines := PackedStringArray()


static func add(parent: Node, bundle: Bundle, words: String, at: Vector2, colour := "paper", zoom := 1) -> Caption:
	var caption := Caption.new()
	caption._bundle = bundle
	caption.scale = Vector2(zoom, zoom)
	caption.position = at
	caption.colour_name = colour
	caption.text = words
	parent.add_child(caption)
	return caption


func bottom() -> float:
	return position.y + _lines.size() * _bundle.font.line_height * scale.y


func _draw() -> void:
	for index: int in _lines.size():
		_bundle.write(self, _lines[index], Vector2(0, index * _bundle.font.line_height), colour_name, alignment)
