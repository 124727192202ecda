## Where feet can go on a farm, and the ways between places.
class_name Yard
extends RefCounted

const PLOT := ord(",")
const FLOOR := ord("_")
const FENCE := ord("+")
const UNBUILT_FENCE := ord("x")
const CLOSED: Array[int] = [Tiles.WATER, Tiles.SOLID, FENCE]
const STEPS: Array[Vector2i] = [Vector2i.DOWN, Vector2i.RIGHT, Vector2i.LEFT, Vector2i.UP]
const FEET := Vector2(8, 11)

var size: Vector2i
## The rows of the outdoors. The inside of the house lies below them.
var land_rows := 0

var _tiles: PackedByteArray
var _closed := PackedByteArray()


func _init(rows: PackedStringArray) -> void:
	size = Vector2i(rows[0].length(), rows.size())
	_tiles = "".join(rows).to_ascii_buffer()
	land_rows = rows.find(char(Tiles.SOLID).repeat(size.x))
	if land_rows < 0:
		land_rows = size.y
	for mark: int in _tiles:
		_closed.append(int(mark in CLOSED))


static func cell_at(feet: Vector2) -> Vector2i:
	return Vector2i(Tiles.cell(feet.x), Tiles.cell(feet.y - 3))


## Where the feet are of someone in the middle of a cell.
static func spot(cell: Vector2i) -> Vector2:
	return Vector2(cell * Tiles.SIZE) + FEET


func tile(cell: Vector2i) -> int:
	return _tiles[cell.y * size.x + cell.x] if _holds(cell) else Tiles.SOLID


func cells_of(wanted: int) -> Array[Vector2i]:
	var cells: Array[Vector2i] = []
	var index := _tiles.find(wanted)
	while index >= 0:
		cells.append(_cell(index))
		index = _tiles.find(wanted, index + 1)
	return cells


func is_open(cell: Vector2i) -> bool:
	return _holds(cell) and _closed[cell.y * size.x + cell.x] == 0


func close(cells: Array[Vector2i], closed: bool) -> void:
	for cell: Vector2i in cells:
		if _holds(cell):
			_closed[cell.y * size.x + cell.x] = int(closed)


## The spots of the shortest walk to any of the goals, starting with the first cell's own. Empty if there is none.
func way(from: Vector2i, goals: Array[Vector2i]) -> PackedVector2Array:
	var came_from: Dictionary[Vector2i, Vector2i] = {from: from}
	var wanted: Dictionary[Vector2i, bool] = {}
	for goal: Vector2i in goals:
		wanted[goal] = true
	var queue: Array[Vector2i] = [from]
	for cell: Vector2i in queue:
		if wanted.has(cell):
			return _trace(came_from, cell)
		for step: Vector2i in STEPS:
			if not came_from.has(cell + step) and is_open(cell + step):
				came_from[cell + step] = cell
				queue.append(cell + step)
	return PackedVector2Array()


func _trace(came_from: Dictionary[Vector2i, Vector2i], last: Vector2i) -> PackedVector2Array:
	var spots := PackedVector2Array([spot(last)])
	while came_from[last] != last:
		last = came_from[last]
		spots.append(spot(last))
	spots.reverse()
	return spots


func _holds(cell: Vector2i) -> bool:
	return cell.x >= 0 and cell.y >= 0 and cell.x < size.x and cell.y < size.y


func _cell(index: int) -> Vector2i:
	return Vector2i(index % size.x, floori(float(index) / size.x))
