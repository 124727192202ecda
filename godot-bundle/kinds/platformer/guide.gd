## The ways between the places where the hero can stand, as core/kinds/platformer/guide.ts found them.
class_name PlatformerGuide
extends RefCounted

const UNKNOWN := 4000.0
## A way is looked for no further than this many columns beyond the hero and the goal.
const DETOUR := 30

var _level: Level
## For each cell, its ways in as triples: from which cell, in how many ticks, and past which gate's actor, or -1.
var _ways_in: Dictionary[int, PackedInt32Array] = {}
var _cells_by_actor: Dictionary[Actor, int] = {}
var _ticks: Dictionary[int, float] = {}


func _init(level: Level, numbers: PackedInt32Array) -> void:
	_level = level
	for index: int in level.actors.size():
		_cells_by_actor[level.actors[index]] = numbers[index]
	var at := level.actors.size()
	while at < numbers.size():
		var end := at + 2 + numbers[at + 1] * 3
		_ways_in[numbers[at]] = numbers.slice(at + 2, end)
		at = end


## The cell from which an actor can be got at, or -1.
func cell_of(actor: Actor) -> int:
	return _cells_by_actor[actor]


func feet_of(cell: int) -> Vector2:
	var width := _level.grid.width
	return Vector2(cell % width + 0.5, floorf(float(cell) / width) + 1) * Tiles.SIZE


func lead_to(goal: Actor) -> void:
	var width := _level.grid.width
	var ends := [Tiles.cell(_level.hero.position.x), Tiles.cell(goal.home().x)]
	var left: int = ends.min() - DETOUR
	var right: int = ends.max() + DETOUR
	var queue: Array[int] = [cell_of(goal)]
	_ticks = {cell_of(goal): 0.0}
	for cell: int in queue:
		var ways: PackedInt32Array = _ways_in.get(cell, PackedInt32Array())
		for at: int in range(0, ways.size(), 3):
			var from := ways[at]
			var total := _ticks[cell] + ways[at + 1]
			if (
				total < _ticks.get(from, INF)
				and from % width >= left
				and from % width <= right
				and _is_open(ways[at + 2])
			):
				_ticks[from] = total
				queue.append(from)


## The ticks from here to the goal. It blends towards the next cell, so that even a short step shows as progress.
func ticks_from(feet: Vector2) -> float:
	var cell := _cell_at(feet)
	if cell < 0:
		return UNKNOWN
	var off_centre := clampf(feet.x / Tiles.SIZE - (cell % _level.grid.width + 0.5), -0.5, 0.5)
	var beside := cell + (1 if off_centre > 0 else -1)
	return lerpf(_ticks[cell], _ticks.get(beside, _ticks[cell]), absf(off_centre))


## Makes a place look worse, so that a bot which gets nowhere from it tries elsewhere.
func tire_of(feet: Vector2) -> void:
	var cell := _cell_at(feet)
	if cell >= 0:
		_ticks[cell] += 12


func _is_open(gate_index: int) -> bool:
	if gate_index < 0:
		return true
	var gate: Gate = _level.actors[gate_index].part(&"gate")
	return gate.is_open() or gate.opens_by == "breaking"


## Feet may overhang an edge.
func _cell_at(feet: Vector2) -> int:
	var row := roundi(feet.y / Tiles.SIZE) - 1
	for offset: float in [0.0, -_level.hero.box.x / 2, _level.hero.box.x / 2]:
		var cell := row * _level.grid.width + Tiles.cell(feet.x + offset)
		if _ticks.has(cell):
			return cell
	return -1
