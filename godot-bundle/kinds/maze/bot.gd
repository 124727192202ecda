## Goes for the nearest thing to eat that it can get to, and away from again, before any chaser can.
extends GridBot

## A way is open if it is safe for this many steps.
const HORIZON := 20
## It asks less while the chasers scatter, or once it has gone hungry for a while.
const SHORT_HORIZON := 12
const PATIENCE_TICKS := 900
## How many of the hero's steps it likes to keep in hand, and how few it will settle for.
const MARGINS: Array[float] = [2.5, 1.25]
## A chaser does not turn round, so what lies behind it is at least this many steps further.
const DETOUR := 3
const TRAP_MARGIN_TICKS := 16
## A way back must be this many steps better, or the bot would dither between two.
const TURNING_COST := 1.5

var _wanted: Dictionary[int, bool] = {}
var _orbs: Dictionary[int, bool] = {}
var _traps: Dictionary[int, PopUpHazard] = {}
## For each chaser: its distances from where it is going and where it was, how many of the hero's steps one of its own
## takes, and how many it is behind.
var _fields: Array[PackedInt32Array] = []
var _fields_behind: Array[PackedInt32Array] = []
var _slowness := PackedFloat32Array()
var _delays := PackedFloat32Array()
## The cells that a chaser is just leaving or entering.
var _taken: Dictionary[int, bool] = {}
## How soon a chaser could be in a cell.
var _threats: Dictionary[int, float] = {}
var _horizon := HORIZON
var _left := 0
var _fed_at := 0
var _step_ticks := 1.0
var _trapped_level: Level


func distance_left() -> float:
	return super() + (500 if play.level.judge.is_gated() else 0)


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
	if maze.left() != _left:
		_left = maze.left()
		_fed_at = maze.clock
	var is_impatient := maze.clock - _fed_at > PATIENCE_TICKS
	_horizon = HORIZON if maze.is_hunting() and not is_impatient else SHORT_HORIZON
	_orbs.clear()
	for orb: Actor in maze.orbs:
		if not orb.gone:
			_orbs[_board.cell_at(orb.position)] = true
	if is_impatient and maze.fright_left == 0 and _left > 0:
		_wanted.merge(_orbs)
	_taken.clear()
	_threats.clear()
	_fields.clear()
	_fields_behind.clear()
	_slowness.clear()
	_delays.clear()
	for chaser: Chaser in [] if _is_blind else maze.chasers:
		var harmless_for := chaser.rest if chaser.is_eaten else maze.fright_left * int(chaser.is_afraid)
		if chaser.is_afraid and chaser.is_about() and maze.fright_left > 90 and not is_impatient:
			_wanted[chaser.next_cell()] = true
		if chaser.actor.gone or (chaser.is_eaten and chaser.rest == 0) or harmless_for > 70:
			continue
		var slowness := Tiles.SIZE / maze.paced(chaser.speed) / _step_ticks
		_fields.append(_board.distances_to(chaser.next_cell()))
		_fields_behind.append(_board.distances_to(chaser.cell))
		_taken[chaser.cell if chaser.along < 10 or chaser.next_cell() == _pilot.cell else chaser.next_cell()] = true
		_slowness.append(slowness)
		_delays.append(
			slowness * (1 - chaser.along / Tiles.SIZE) * int(chaser.is_moving) + harmless_for * 0.3 / _step_ticks
		)


func _learn_level() -> void:
	_trapped_level = _level
	_traps.clear()
	for trap: PopUpHazard in _referee.parts(&"popUp"):
		_traps[_board.cell_at(trap.actor.position)] = trap


func _worth(way: int) -> float:
	var first := _board.links[_pilot.cell * 4 + way]
	if _taken.has(first):
		return -9000
	var turning := TURNING_COST if way == _pilot.way ^ 2 else 0.0
	var found := _explore(first, MARGINS[0])
	if found.x > 0 and (found.y >= _horizon or _spare(_pilot.cell, found.x * 2 + 3) >= MARGINS[0]):
		return 2000 - found.x - turning
	if found.y >= _horizon:
		return 1000 + found.z * 0.1 - turning
	found = _explore(first, MARGINS[1])
	return found.y * 10 + found.z * 0.1 + minf(_spare(first, 1), 3) - turning


## Setting off by this cell: the steps to the nearest food or 0, the steps that are safe, and how many cells that is.
func _explore(first: int, margin: float) -> Vector3i:
	var maze: Labyrinth = _referee
	var depths: Dictionary[int, int] = {_pilot.cell: 0, first: 1}
	var queue: Array[int] = []
	if _spare(first, 1) >= margin:
		queue.append(first)
	var meal := 0
	var safe := 0
	for cell: int in queue:
		var depth := depths[cell]
		safe = maxi(safe, _horizon if _orbs.has(cell) else mini(depth, _horizon))
		if meal == 0 and (maze.has_crumb(cell) or _wanted.has(cell)):
			meal = depth
		if meal > 0 and safe == _horizon:
			break
		for by: int in 4:
			var next := _board.links[cell * 4 + by]
			if next >= 0 and not depths.has(next) and _spare(next, depth + 1) >= margin:
				depths[next] = depth + 1
				queue.append(next)
	return Vector3i(meal, safe, queue.size())


## By how many steps the hero, arriving after this many, is ahead of every danger there.
func _spare(cell: int, steps: int) -> float:
	if _traps.has(cell):
		var arrival := _referee.clock + int(steps * _step_ticks)
		for offset: int in [-TRAP_MARGIN_TICKS, TRAP_MARGIN_TICKS]:
			if _traps[cell].ticks_until_up(arrival + offset) < 0:
				return -20
	if not _threats.has(cell):
		var least := INF
		for index: int in _fields.size():
			var away := _fields[index][cell]
			away += DETOUR if _fields_behind[index][cell] < away else 0
			least = minf(least, away * _slowness[index] + _delays[index])
		_threats[cell] = least
	return _threats[cell] - steps
