## A level as cells and the steps between them. A cell is its index, and a way is an index of `WAYS`.
class_name GridBoard
extends RefCounted

## Clockwise, so that `way ^ 2` is the way back.
const WAYS: Array[Vector2] = [Vector2.RIGHT, Vector2.DOWN, Vector2.LEFT, Vector2.UP]
const FAR := 9999
const FEET := Vector2(8, 12)
const LOW_WALL := ord("+")
const PAVING := ord("_")

var width: int
var size: int
## Four to a cell: where each way leads, through any portal or side, or -1.
var links := PackedInt32Array()
## The cast member that stands in each cell that a hazard closes for good.
var perils: Dictionary[int, String] = {}
## How far each cell is from where the hero starts, with every gate open.
var from_start: PackedInt32Array

var _tiles: Tiles
var _open := PackedByteArray()
var _twins: Dictionary[int, int] = {}
var _fields: Dictionary[int, PackedInt32Array] = {}


func _init(level: Level) -> void:
	_tiles = level.grid
	width = maxi(1, _tiles.width)
	size = width * _tiles.height
	for cell: int in size:
		_open.append(int(_tiles.blocked[cell] == 0 and _tiles.at(feet(cell)) != LOW_WALL))
	var holes: Array[int] = []
	for actor: Actor in level.actors:
		if actor.part(&"wormhole"):
			holes.append(cell_at(actor.home()))
		elif actor.role == "hazard" and not actor.part(&"popUp"):
			perils[cell_at(actor.home())] = actor.cast
			_open[cell_at(actor.home())] = 0
	for index: int in holes.size() & ~1:
		_twins[holes[index]] = holes[index ^ 1]
	_link()
	from_start = distances_to(cell_at(level.hero.home()))


static func of(level: Level) -> GridBoard:
	if not level.shared:
		level.shared = GridBoard.new(level)
	return level.shared


func cell_at(point: Vector2) -> int:
	var column := clampi(Tiles.cell(point.x), 0, width - 1)
	return clampi(Tiles.cell(point.y - 1), 0, _tiles.height - 1) * width + column


func feet(cell: int) -> Vector2:
	return Vector2(cell % width, floorf(cell / float(width))) * Tiles.SIZE + FEET


func is_open(cell: int) -> bool:
	return cell >= 0 and cell < size and _open[cell] == 1


func is_paved(cell: int) -> bool:
	return _tiles.at(feet(cell)) == PAVING


func is_portal(cell: int) -> bool:
	return _twins.has(cell)


## Whether the hero can get there, and something left there would be in plain view.
func is_in_play(cell: int) -> bool:
	return from_start[cell] < FAR and cell % width > 1 and cell % width < width - 2 and not is_portal(cell)


func has_tunnels() -> bool:
	return range(0, size, width).any(
		func(cell: int) -> bool: return from_start[cell] < FAR and links[cell * 4 + 2] >= 0
	)


## The next cell on the map, open or not, or -1 above and below it.
func beside(cell: int, way: int) -> int:
	if way & 1 == 0:
		return cell - cell % width + posmod(cell % width + 1 - way, width)
	var next := cell + (2 - way) * width
	return next if next >= 0 and next < size else -1


func set_open(cells: Array[int], is_now_open: bool) -> void:
	for cell: int in cells:
		_open[cell] = int(is_now_open)
	_link()


## How many steps every cell is from this one.
func distances_to(target: int) -> PackedInt32Array:
	if _fields.has(target):
		return _fields[target]
	var field := PackedInt32Array()
	field.resize(size)
	field.fill(FAR)
	field[target] = 0
	var queue: Array[int] = [target]
	for cell: int in queue:
		# Whoever arrives at a portal has stepped into its twin.
		var entrance: int = _twins.get(cell, cell)
		for way: int in 4:
			var before := links[entrance * 4 + way]
			before = _twins.get(before, before)
			if before >= 0 and field[before] == FAR:
				field[before] = field[cell] + 1
				queue.append(before)
	_fields[target] = field
	return field


## The cell in play that is nearest to a point, of those that suit, or -1.
func nearest(point: Vector2, suits := is_open) -> int:
	var best := -1
	var least := INF
	for cell: int in size:
		if is_in_play(cell) and feet(cell).distance_squared_to(point) < least and suits.call(cell):
			least = feet(cell).distance_squared_to(point)
			best = cell
	return best


func _link() -> void:
	_fields.clear()
	links.resize(size * 4)
	for cell: int in size:
		for way: int in 4:
			var next := beside(cell, way)
			links[cell * 4 + way] = _twins.get(next, next) if is_open(next) else -1
