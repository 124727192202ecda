## How many steps each cell of the current room is from a target. It is searched again only when that changes cell.
class_name FlowField
extends RefCounted

const WIDTH := Dungeon.ROOM.x
const WALL := 9999
const UNREACHED := 9998
const SIDES: Array[int] = [-1, 1, -WIDTH, WIDTH]
## From a cell's corner to where feet stand in its middle.
const FOOTING := Vector2(8, 12)

var _grid: Tiles
var _by: int
var _corner := Vector2i(-1, -1)
var _revision := -1
var _target := -1
var _walls := PackedInt32Array()
var _steps := PackedInt32Array()


func _init(grid: Tiles, by: int) -> void:
	_grid = grid
	_by = by


## Of length 1. Straight at the target when it is close, or cannot be reached.
func way(dungeon: Dungeon, from: Vector2, to: Vector2) -> Vector2:
	var corner := dungeon.current.place() * Dungeon.ROOM
	if corner != _corner or dungeon.revision != _revision:
		_survey(corner, dungeon.revision)
	if _index(to) != _target:
		_search(_index(to))
	var here := _index(from)
	var best := here
	for side: int in SIDES:
		if _steps[here + side] < _steps[best]:
			best = here + side
	for across: int in [-1, 1]:
		for down: int in [-WIDTH, WIDTH]:
			var is_open := _steps[here + across] < WALL and _steps[here + down] < WALL
			if is_open and _steps[here + across + down] < _steps[best]:
				best = here + across + down
	if best == here or _steps[best] == 0:
		return from.direction_to(to)
	var cell := _corner + Vector2i(best % WIDTH, floori(float(best) / WIDTH))
	return from.direction_to(Vector2(cell * Tiles.SIZE) + FOOTING)


func _index(feet: Vector2) -> int:
	var column := clampi(Tiles.cell(feet.x) - _corner.x, 1, WIDTH - 2)
	return clampi(Tiles.cell(feet.y - 4) - _corner.y, 1, Dungeon.ROOM.y - 2) * WIDTH + column


## The room's rim counts as wall, so that the search needs no other bounds.
func _survey(corner: Vector2i, revision: int) -> void:
	_corner = corner
	_revision = revision
	_target = -1
	_walls.resize(WIDTH * Dungeon.ROOM.y)
	_walls.fill(WALL)
	for row: int in range(1, mini(Dungeon.ROOM.y - 1, _grid.height - corner.y)):
		for column: int in range(1, mini(WIDTH - 1, _grid.width - corner.x)):
			if _grid.blocked[(corner.y + row) * _grid.width + corner.x + column] & _by == 0:
				_walls[row * WIDTH + column] = UNREACHED


func _search(target: int) -> void:
	_target = target
	var steps := _walls.duplicate()
	steps[target] = 0
	var queue := PackedInt32Array([target])
	var next := 0
	while next < queue.size():
		var cell := queue[next]
		next += 1
		for side: int in SIDES:
			if steps[cell + side] == UNREACHED:
				steps[cell + side] = steps[cell] + 1
				queue.append(cell + side)
	_steps = steps
