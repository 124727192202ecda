## Finds a bot its way round pools, walls and hazards.
extends RefCounted

const STEPS: Array[Vector2i] = [Vector2i.LEFT, Vector2i.RIGHT, Vector2i.UP, Vector2i.DOWN]
const MOST_CELLS := 3000
const HALF_BODY := Vector2(0, 4)

var _grid: Tiles
## By cell, where feet must not be if the body is to miss a hazard.
var _hazards: Dictionary[Vector2i, Rect2] = {}
var _goal := Vector2i.MAX
## For each cell that the search has reached, the next one on the way to the goal.
var _next: Dictionary[Vector2i, Vector2i] = {}


func _init(level: Level) -> void:
	_grid = level.grid
	for actor: Actor in level.actors:
		if actor.role != "hazard":
			continue
		var box := level.hero.box
		var area := actor.bounds().grow_individual(box.x / 2, 0, box.x / 2, box.y).grow(3)
		for row: int in range(_cell(area.position).y, _cell(area.end).y + 1):
			for column: int in range(_cell(area.position).x, _cell(area.end).x + 1):
				_hazards[Vector2i(column, row)] = area.merge(_hazards.get(Vector2i(column, row), area))


func hurts(feet: Vector2) -> bool:
	return _hazards.has(_cell(feet)) and _hazards[_cell(feet)].has_point(feet)


## Where feet at `from` should head now, to end up at `to`.
func waypoint(from: Vector2, to: Vector2) -> Vector2:
	if _is_clear(from, to):
		return to
	var here := _cell(from - HALF_BODY)
	if _goal != _cell(to - HALF_BODY) or not _next.has(here):
		_search(here, _cell(to - HALF_BODY))
	if not _next.has(here):
		return to
	var further := _feet(_next[_next[here]])
	return further if _is_clear(from, further) else _feet(_next[here])


func _cell(point: Vector2) -> Vector2i:
	return Vector2i((point / Tiles.SIZE).floor())


func _feet(cell: Vector2i) -> Vector2:
	return (Vector2(cell) + Vector2(0.5, 0.5)) * Tiles.SIZE + HALF_BODY


func _is_clear(from: Vector2, to: Vector2) -> bool:
	var point := from
	while point.distance_to(to) > 10:
		point = point.move_toward(to, 8)
		if not Steer.fits(_grid, point) or hurts(point):
			return false
	return true


func _search(start: Vector2i, goal: Vector2i) -> void:
	_goal = goal
	_next = {goal: goal}
	var queue: Array[Vector2i] = [goal]
	var done := 0
	while done < mini(queue.size(), MOST_CELLS) and not _next.has(start):
		for step: Vector2i in STEPS:
			var cell := queue[done] + step
			if (
				not _next.has(cell)
				and (cell == start or (_grid.is_walkable(cell.x, cell.y) and not hurts(_feet(cell))))
			):
				_next[cell] = queue[done]
				queue.append(cell)
		done += 1
