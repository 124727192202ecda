## Reads tile layers as play sees them. A tile's custom data `mark` is a character of `Tiles` or `Yard`.
class_name TileMarks
extends RefCounted


## The level runs from the origin to its last tile. Where layers overlap, the last mark wins.
static func read(layers: Array[Node]) -> PackedStringArray:
	var marks: Dictionary[Vector2i, int] = {}
	var size := Vector2i.ONE
	for layer: TileMapLayer in layers:
		var corner := Vector2i((LevelScene.place_of(layer).origin / Tiles.SIZE).round())
		for cell: Vector2i in layer.get_used_cells():
			var mark: String = _custom(layer, cell, "mark", "")
			if mark and (mark != char(Tiles.EMPTY) or not marks.has(corner + cell)):
				marks[corner + cell] = ord(mark[0])
				size = size.max(corner + cell + Vector2i.ONE)
	var rows := PackedStringArray()
	for y: int in size.y:
		var row := PackedByteArray()
		for x: int in size.x:
			row.append(marks.get(Vector2i(x, y), Tiles.EMPTY))
		rows.append(row.get_string_from_ascii())
	return rows


## The game animates water, belts and the like from their marks, so those tiles would be seen twice.
static func erase_drawn_by_game(layer: TileMapLayer) -> void:
	for cell: Vector2i in layer.get_used_cells():
		if _custom(layer, cell, "drawn_by_game", false):
			layer.erase_cell(cell)


static func _custom(layer: TileMapLayer, cell: Vector2i, key: String, otherwise: Variant) -> Variant:
	var tile := layer.get_cell_tile_data(cell)
	return tile.get_custom_data(key) if tile and tile.has_custom_data(key) else otherwise
