## Puts the hero down at the place nearest to a point from which they can play on.
extends RefCounted

## In a level seen from the side, a place below the point counts as this much nearer: it is where they would fall.
const FALLING := 0.2

var _level: Level
var _hero: Actor


func _init(level: Level) -> void:
	_level = level
	_hero = level.hero


func put_hero(point: Vector2) -> void:
	if not (_level.judge is Referee and Referee.of(_level).drop_hero(point)):
		_move_to(point)
	_level.start_point = _hero.position
	_level.safe_point = _hero.position
	_level.return_hero()
	if _hero.part(&"explorer"):
		_hero.part(&"explorer").tick(InputRecord.new())


func _move_to(point: Vector2) -> void:
	if _hero.part(&"walk"):
		var reached := _flood(_hero.part(&"walk").farm.yard.is_open).keys()
		_hero.part(&"walk").put(_feet_in(_nearest(reached, point, 1), 11))
	elif _hero.part(&"steer"):
		_steer_to(point)
	else:
		_hero.position = _feet_in(_nearest(_all_cells().filter(_can_stand), point, FALLING), Tiles.SIZE)


## Whatever bars the way from the start is opened, as it would be for a player who had come this far.
func _steer_to(point: Vector2) -> void:
	var barriers := _barriers_by_cell()
	var came_from := _flood(
		func(cell: Vector2i) -> bool: return _level.grid.is_walkable(cell.x, cell.y) or barriers.has(cell)
	)
	var last := _nearest(came_from.keys().filter(func(cell: Vector2i) -> bool: return not barriers.has(cell)), point, 1)
	_hero.position = _feet_in(last, 12)
	while last != came_from[last]:
		last = came_from[last]
		if barriers.has(last):
			_open(barriers[last])


## Each cell that the hero can get to, with the one before it on the way.
func _flood(is_open: Callable) -> Dictionary[Vector2i, Vector2i]:
	var first := _cell_of(_hero.position)
	var came_from: Dictionary[Vector2i, Vector2i] = {first: first}
	var reached: Array[Vector2i] = [first]
	for cell: Vector2i in reached:
		for step: Vector2i in [Vector2i.UP, Vector2i.DOWN, Vector2i.LEFT, Vector2i.RIGHT]:
			if not came_from.has(cell + step) and is_open.call(cell + step):
				came_from[cell + step] = cell
				reached.append(cell + step)
	return came_from


func _barriers_by_cell() -> Dictionary[Vector2i, Component]:
	var barriers: Dictionary[Vector2i, Component] = {}
	for actor: Actor in _level.actors.filter(func(each: Actor) -> bool: return each.part(&"barrier") != null):
		var area := actor.bounds().grow(-1)
		for row: int in range(Tiles.cell(area.position.y), Tiles.cell(area.end.y) + 1):
			for column: int in range(Tiles.cell(area.position.x), Tiles.cell(area.end.x) + 1):
				barriers[Vector2i(column, row)] = actor.part(&"barrier")
	return barriers


func _open(barrier: Component) -> void:
	barrier.unlocked = true
	if barrier.opens_by == "switch":
		_level.counts["switch-used"] = maxi(_level.count(&"switch-used"), barrier.count)
	barrier.actor.gone = barrier.opens_by == "breaking"
	barrier.settle()


func _can_stand(cell: Vector2i) -> bool:
	if not _level.grid.is_floor(cell.x, cell.y + 1):
		return false
	var feet := _feet_in(cell, Tiles.SIZE)
	var body := Rect2(feet - Vector2(_hero.box.x / 2, _hero.box.y), _hero.box).grow(-0.5)
	for row: int in range(Tiles.cell(body.position.y), cell.y + 1):
		for column: int in range(Tiles.cell(body.position.x), Tiles.cell(body.end.x) + 1):
			if _level.grid.is_solid(column, row):
				return false
	return true


## The hero's own cell if there is no other. `downward` weighs the distance to cells below the point.
func _nearest(cells: Array, point: Vector2, downward: float) -> Vector2i:
	var hazards := _level.actors.filter(func(actor: Actor) -> bool: return actor.role == "hazard")
	var nearest := _cell_of(_hero.position)
	var least := INF
	for cell: Vector2i in cells:
		var away := Vector2(cell - _cell_of(point))
		away.y *= downward if away.y > 0 else 1.0
		if away.length() >= least:
			continue
		var area := Rect2(cell * Tiles.SIZE, Vector2i.ONE * Tiles.SIZE)
		if not hazards.any(func(hazard: Actor) -> bool: return hazard.bounds().intersects(area)):
			least = away.length()
			nearest = cell
	return nearest


func _all_cells() -> Array[Vector2i]:
	var cells: Array[Vector2i] = []
	for row: int in _level.grid.height:
		for column: int in _level.grid.width:
			cells.append(Vector2i(column, row))
	return cells


func _cell_of(feet: Vector2) -> Vector2i:
	return Vector2i(Tiles.cell(feet.x), Tiles.cell(feet.y - 1))


func _feet_in(cell: Vector2i, down: float) -> Vector2:
	return Vector2(cell * Tiles.SIZE) + Vector2(Tiles.SIZE / 2.0, down)
