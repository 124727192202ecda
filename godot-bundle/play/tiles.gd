## A level's terrain as play sees it. The sides are walls; the sky and the bottom are open.
class_name Tiles
extends RefCounted

const SIZE := 16
const EMPTY := ord(".")
const SOLID := ord("#")
const LEDGE := ord("=")
const LADDER := ord("H")
const WATER := ord("~")
const UPDRAFT := ord("^")
const ICE := ord("*")
const BELT_LEFT := ord("<")
const BELT_RIGHT := ord(">")
const SECRET := ord("%")

## What a cell can stop, when seen from above.
const FEET := 1
const WINGS := 2

const _FLOOR := 1
const _WALL := 2

var width := 0
var height := 0
## For each cell, row by row, the bits of what it stops.
var blocked := PackedByteArray()

var _cells: PackedByteArray
var _firmness := PackedByteArray()


func _init(rows: PackedStringArray) -> void:
	height = rows.size()
	width = rows[0].length() if height > 0 else 0
	_cells = "".join(rows).to_ascii_buffer()
	_firmness.resize(_cells.size())
	blocked.resize(_cells.size())
	for index: int in _cells.size():
		if _cells[index] != EMPTY:
			_firm_up(index)


static func cell(pixels: float) -> int:
	return floori(pixels / SIZE)


func size() -> Vector2:
	return Vector2(width, height) * SIZE


func at(point: Vector2) -> int:
	var column := floori(point.x / SIZE)
	var row := floori(point.y / SIZE)
	return _cells[row * width + column] if column >= 0 and column < width and row >= 0 and row < height else EMPTY


func is_solid(column: int, row: int) -> bool:
	if column < 0 or column >= width:
		return true
	return row >= 0 and row < height and _firmness[row * width + column] == _WALL


## Solid ground, or what holds from above only: a ledge, or the top of a ladder.
func is_floor(column: int, row: int) -> bool:
	return column >= 0 and column < width and row >= 0 and row < height and _firmness[row * width + column] > 0


## Seen from above: inside the level, and neither wall nor water.
func is_walkable(column: int, row: int) -> bool:
	if column < 0 or column >= width or row < 0 or row >= height:
		return false
	return blocked[row * width + column] == 0


## The same for the cells under an area, in pixels, that is no larger than a cell.
func is_all_walkable(left: float, top: float, right: float, bottom: float, by := FEET) -> bool:
	if left < 0 or top < 0 or right >= width * SIZE or bottom >= height * SIZE:
		return false
	var upper := int(top / SIZE) * width
	var lower := int(bottom / SIZE) * width
	var first := int(left / SIZE)
	var last := int(right / SIZE)
	return (blocked[upper + first] | blocked[upper + last] | blocked[lower + first] | blocked[lower + last]) & by == 0


func fill(area: Rect2, tile: int) -> void:
	for row: int in range(maxi(0, cell(area.position.y)), mini(height, cell(area.end.y) + 1)):
		for column: int in range(maxi(0, cell(area.position.x)), mini(width, cell(area.end.x) + 1)):
			_cells[row * width + column] = tile
			_firm_up(row * width + column)


func _firm_up(index: int) -> void:
	match _cells[index]:
		SOLID, ICE, BELT_LEFT, BELT_RIGHT:
			_firmness[index] = _WALL
		LEDGE:
			_firmness[index] = _FLOOR
		LADDER:
			_firmness[index] = _FLOOR if index < width or _cells[index - width] != LADDER else 0
		_:
			_firmness[index] = 0
	blocked[index] = FEET | WINGS if _firmness[index] == _WALL else FEET * int(_cells[index] == WATER)
