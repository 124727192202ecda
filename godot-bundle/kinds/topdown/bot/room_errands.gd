## Finds the bot's way to the nearest thing worth having, through doors that it can open and what it can break.
class_name RoomErrands
extends RefCounted

const ARRIVED := 6.0
const REPLAN_TICKS := 240

## The middle of something that must be broken to go on, or zero.
var obstacle := Vector2.ZERO

var _level: Level
var _dungeon: Dungeon
var _path: Array[Vector2i] = []
var _target: Actor
var _planned_at := -REPLAN_TICKS
var _last_at := 0


func _init(level: Level) -> void:
	_level = level
	_dungeon = Dungeon.of(level)


func work_left() -> float:
	var left := 0.0
	for actor: Actor in _level.actors:
		if actor.part(&"ordeal") and not actor.part(&"ordeal").is_over():
			left += actor.part(&"ordeal").seconds_left() * 1000
		elif actor.part(&"foe") and not actor.gone:
			left += actor.part(&"health").left()
		elif actor.part(&"chamber"):
			left += int(not actor.part(&"chamber").visited)
		elif not actor.gone:
			left += int(_is_wanted(actor))
	return left


func way() -> Vector2:
	var hero := _level.hero
	# A fight has moved the hero since the path was found.
	var is_stale := _level.ticks - _last_at > 20 or _level.ticks - _planned_at > REPLAN_TICKS
	_last_at = _level.ticks
	obstacle = Vector2.ZERO
	while _path and hero.position.distance_to(_feet(_path[-1])) < ARRIVED:
		_path.pop_back()
	var is_lost := not _path.is_empty() and hero.position.distance_to(_feet(_path[-1])) > Tiles.SIZE * 2.5
	var is_done := _target != null and (_target.gone or not _is_wanted(_target))
	if is_stale or is_lost or is_done or (_path.is_empty() and _level.ticks - _planned_at > 20):
		_plan()
	if _path.is_empty():
		return Vector2.ZERO
	var next := _path[-1]
	if _level.grid.is_solid(next.x, next.y):
		obstacle = _feet(next) - Vector2(0, 4)
	return hero.position.direction_to(_feet(next))


static func _feet(cell: Vector2i) -> Vector2:
	return Vector2(cell * Tiles.SIZE) + FlowField.FOOTING


func _index(feet: Vector2) -> int:
	return Tiles.cell(feet.y - 4) * _level.grid.width + Tiles.cell(feet.x)


func _is_wanted(actor: Actor) -> bool:
	if actor.part(&"collectible") or actor.part(&"foe"):
		return true
	if actor.part(&"opener"):
		return not actor.part(&"opener").used
	if actor.part(&"hoard"):
		return not actor.part(&"hoard").opened
	if actor.part(&"checkpoint"):
		return not actor.part(&"checkpoint").reached
	if actor.part(&"chamber"):
		return not actor.part(&"chamber").cleared and actor.part(&"chamber") != _dungeon.current
	return actor.part(&"powerUp") != null and _level.hero.part(&"health").lost > 0


func _plan() -> void:
	_planned_at = _level.ticks
	var room := _dungeon.current
	var last_room := _dungeon.chamber_at(_level.exit.actor.position) if _level.exit else null
	var sooner: Dictionary[int, Actor] = {}
	var later: Dictionary[int, Actor] = {}
	for chamber: Chamber in _dungeon.chambers.values() if room.cleared else [room]:
		for actor: Actor in chamber.members:
			var entrance: Entrance = actor.part(&"entrance")
			if not actor.gone and (not entrance or entrance.has_arrived()) and _is_wanted(actor):
				(later if chamber == last_room and chamber != room else sooner)[_index(actor.home())] = actor
	var way_out: Dictionary[int, Actor] = {}
	if _level.exit and _level.exit.is_open():
		way_out[_index(_level.exit.actor.position)] = _level.exit.actor
	# A room gives its key only to one who has stepped in, even if the exit is open already.
	var way_in: Dictionary[int, Actor] = {}
	if not room.cleared:
		way_in[_index(room.actor.position)] = room.actor
	var closed := _closed_cells()
	_path = []
	_target = null
	for goals: Dictionary[int, Actor] in [sooner, later, way_in, way_out]:
		if goals and _search(goals, closed.duplicate()):
			_target = _target if goals == sooner or goals == later else null
			return


func _closed_cells() -> PackedByteArray:
	var closed := _level.grid.blocked.duplicate()
	for actor: Actor in _level.actors:
		var barrier: Barrier = actor.part(&"barrier")
		if actor.role == "hazard":
			closed[_index(actor.position)] = 1
		elif barrier and _gives_way(barrier):
			var area := actor.bounds().grow(-1)
			for row: int in range(Tiles.cell(area.position.y), Tiles.cell(area.end.y) + 1):
				for column: int in range(Tiles.cell(area.position.x), Tiles.cell(area.end.x) + 1):
					closed[row * _level.grid.width + column] = 0
	return closed


func _gives_way(barrier: Barrier) -> bool:
	if barrier.opens_by == "key" and _dungeon.keys_held() > 0:
		return true
	return barrier.opens_by == "breaking" or not barrier.is_shut()


func _search(goals: Dictionary[int, Actor], seen: PackedByteArray) -> bool:
	var width := _level.grid.width
	var sides: Array[int] = [-1, 1, -width, width]
	var queue := PackedInt32Array([_index(_level.hero.position)])
	var came_from := PackedInt32Array([-1])
	seen[queue[0]] = 1
	var next := 0
	while next < queue.size():
		var cell := queue[next]
		if goals.has(cell):
			_target = goals[cell]
			while next >= 0:
				_path.append(Vector2i(queue[next] % width, floori(float(queue[next]) / width)))
				next = came_from[next]
			_cut_corners()
			return true
		# Trying the sides in turn from cell to cell makes staircases, whose corners can be cut.
		sides.reverse()
		for side: int in sides:
			if cell + side >= 0 and cell + side < seen.size() and not seen[cell + side]:
				seen[cell + side] = 1
				queue.append(cell + side)
				came_from.append(next)
		next += 1
	return false


func _cut_corners() -> void:
	var index := _path.size() - 2
	while index > 0:
		var other := _path[index - 1] + _path[index + 1] - _path[index]
		var grid := _level.grid
		var is_open := grid.is_walkable(other.x, other.y) and grid.is_walkable(_path[index].x, _path[index].y)
		if other != _path[index] and is_open and not _level.is_kept_clear(_feet(other) - Vector2(0, 4)):
			_path.remove_at(index)
			index -= 1
		index -= 1
	if _path.size() > 1 and _level.grid.is_walkable(_path[-2].x, _path[-2].y):
		var direct := _level.hero.position.lerp(_feet(_path[-2]), 0.5)
		if Steer.fits(_level.grid, direct) and not _level.is_kept_clear(direct):
			_path.pop_back()
