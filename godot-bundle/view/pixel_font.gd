## Draws text from the glyphs that the Bundle carries.
class_name PixelFont
extends RefCounted

const RIM: Array[Vector2] = [
	Vector2(-1, -1),
	Vector2(1, -1),
	Vector2(-1, 0),
	Vector2(1, 0),
	Vector2(0, -1),
	Vector2(-1, 1),
	Vector2(1, 1),
	Vector2(0, 1),
]

var line_height: int

var _texture: Texture2D
var _glyphs: Dictionary
var _longest_key := 1


func _init(data: Dictionary, texture: Texture2D) -> void:
	_texture = texture
	_glyphs = data.glyphs
	line_height = data.lineHeight
	for key: String in _glyphs:
		_longest_key = maxi(_longest_key, key.length())


func width(text: String) -> int:
	var total := 0
	for key: String in _clusters(text):
		total += _glyphs[key].advance
	return total


## Breaks at line breaks and spaces, and inside a word only if it is wider than a line by itself.
func wrap(text: String, most: int) -> PackedStringArray:
	var lines := PackedStringArray()
	for paragraph: String in text.replace("\r", "").replace("\t", " ").split("\n"):
		lines.append_array(_wrap_paragraph(paragraph, most))
	return lines


func _wrap_paragraph(text: String, most: int) -> PackedStringArray:
	var lines := PackedStringArray()
	var line := ""
	for word: String in text.split(" ", false):
		var pieces := _clusters(word) if width(word) > most else PackedStringArray([word])
		var joint := " "
		for piece: String in pieces:
			if line != "" and width(line + joint + piece) > most:
				lines.append(line)
				line = ""
			line += piece if line == "" else joint + piece
			joint = ""
	lines.append(line)
	return lines


func draw(on: CanvasItem, text: String, top_left: Vector2, colour: Color, rim: Color) -> void:
	var clusters := _clusters(text)
	var quads := Quads.new(_texture)
	for offset: Vector2 in RIM:
		_add_run(quads, clusters, top_left + offset, rim, rim)
	_add_run(quads, clusters, top_left, colour, Color.WHITE)
	quads.draw(on)


func _add_run(quads: Quads, clusters: PackedStringArray, at: Vector2, colour: Color, emoji_tint: Color) -> void:
	for key: String in clusters:
		var glyph: Dictionary = _glyphs[key]
		var source := Rect2(glyph.x, glyph.y, glyph.width, glyph.height)
		if source.has_area():
			quads.add(at + Vector2(0, glyph.top), source, emoji_tint if glyph.coloured else colour)
		at.x += glyph.advance


## The glyphs are keyed by grapheme cluster, so the longest key that matches is the right one.
func _clusters(text: String) -> PackedStringArray:
	var keys := PackedStringArray()
	var start := 0
	while start < text.length():
		var length := mini(_longest_key, text.length() - start)
		while length > 1 and not _glyphs.has(text.substr(start, length)):
			length -= 1
		if _glyphs.has(text.substr(start, length)):
			keys.append(text.substr(start, length))
		start += length
	return keys
