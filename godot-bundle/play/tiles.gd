## A level's terrain as play sees it. The sides are walls; the sky and the bottom are open.
class_name Tiles
extends RefCounted

const SIZE := 16
const SOLID := 35  # "#"
const EMPTY := 46  # "."

var width := 0
var height := 0

var _cells: PackedByteArray


func _init(rows: PackedStringArray) -> void:
	height = rows.size()
	width = rows[0].length() if height > 0 else 0
	_cells = "".join(rows).to_ascii_buffer()


static func cell(pixels: float) -> int:
	return floori(pixels / SIZE)


func size() -> Vector2:
	return Vector2(width, height) * SIZE


func is_solid(column: int, row: int) -> bool:
	if column < 0 or column >= width:
		return true
	return row >= 0 and row < height and _cells[row * width + column] == SOLID


## Solid ground, or a ledge that holds from above only.
func is_floor(column: int, row: int) -> bool:
	return column >= 0 and column < width and row >= 0 and row < height and _cells[row * width + column] != EMPTY
