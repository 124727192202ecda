## Goes for the nearest thing to eat that it can get to, and away from again, before any chaser can.
extends GridBot

## A way is open if it is safe for this many steps.
const HORIZON := 14
## In steps of the hero's.
const MARGIN := 2.2
const TRAP_MARGIN_TICKS := 16
## A way back must be this many steps better, or the bot would dither between two.
const TURNING_COST := 1.5

var _wanted: Dictionary[int, bool] = {}
var _traps: Dictionary[int, PopUpHazard] = {}
## For each chaser: its distances, how many of the hero's steps one of its own takes, and how many it is behind.
var _fields: Array[PackedInt32Array] = []
var _slowness := PackedFloat32Array()
var _delays := PackedFloat32Array()
var _step_ticks := 1.0
var _trapped_level: Level


func _look_about() -> void:
	var maze: Labyrinth = _referee
	_step_ticks = Tiles.SIZE * Play.TICKS_PER_SECOND / _pilot.speed
	_wanted.clear()
	for thing: Actor in maze.errands():
		_wanted[_board.cell_at(thing.position)] = true
	if maze.treat and not maze.treat.actor.gone:
		_wanted[maze.treat.cell] = true
	if _trapped_level != _level:
		_learn_level()
	_fields.clear()
	_slowness.clear()
	_delays.clear()
	for chaser: Chaser in [] if _is_blind else maze.chasers:
		var harmless_for := chaser.rest if chaser.is_eaten else maze.fright_left * int(chaser.is_afraid)
		if chaser.is_afraid and chaser.is_about() and maze.fright_left > 90:
			_wanted[chaser.next_cell()] = true
		if chaser.actor.gone or (chaser.is_eaten and chaser.rest == 0) or harmless_for > 70:
			continue
		var slowness := Tiles.SIZE / maze.paced(chaser.speed) / _step_ticks
		_fields.append(_board.distances_to(chaser.next_cell()))
		_slowness.append(slowness)
		_delays.append(slowness * (1 - chaser.along / Tiles.SIZE) * int(chaser.is_moving) + harmless_for / _step_ticks)


func _learn_level() -> void:
	_trapped_level = _level
	_traps.clear()
	for trap: PopUpHazard in _referee.parts(&"popUp"):
		_traps[_board.cell_at(trap.actor.position)] = trap


func _worth(way: int) -> float:
	var maze: Labyrinth = _referee
	var first := _board.links[_pilot.cell * 4 + way]
	var spare := _spare(first, 1)
	if spare < 0:
		return spare - 2000
	var depths: Dictionary[int, int] = {_pilot.cell: 0, first: 1}
	var queue: Array[int] = [first]
	var meal := 0
	var depth := 0
	for cell: int in queue:
		depth = depths[cell]
		if meal == 0 and (maze.has_crumb(cell) or _wanted.has(cell)):
			meal = depth
		if meal > 0 and depth >= HORIZON:
			break
		for by: int in 4:
			var next := _board.links[cell * 4 + by]
			if next >= 0 and not depths.has(next) and _spare(next, depth + 1) >= 0:
				depths[next] = depth + 1
				queue.append(next)
	var turning := TURNING_COST if way == _pilot.way ^ 2 else 0.0
	if meal > 0 and (depth >= HORIZON or _spare(_pilot.cell, meal * 2 + 3) >= 0):
		return 1000 - meal - turning
	return mini(depth, HORIZON) + queue.size() * 0.01 - turning


## By how many steps the hero, arriving after this many, is ahead of every danger there.
func _spare(cell: int, steps: int) -> float:
	if _traps.has(cell):
		var arrival := _referee.clock + int(steps * _step_ticks)
		for offset: int in [-TRAP_MARGIN_TICKS, TRAP_MARGIN_TICKS]:
			if _traps[cell].ticks_until_up(arrival + offset) < 0:
				return -1.5
	var least := INF
	for index: int in _fields.size():
		least = minf(least, _fields[index][cell] * _slowness[index] + _delays[index])
	return least - steps - MARGIN
