## Never stops, grows with each meal, and must not run into its tail.
class_name Serpent
extends GridPilot

## Two turns are enough for a quick about-turn, and more would be played out too late.
const MOST_TURNS := 2
const LONGEST := 90

@export var speed := 96.0
@export var start_tiles := 3
@export var grow_tiles := 1
@export var brink_ticks := 14

## The steps that its tail lies along, the latest first: each is four times the cell that it left, plus its way.
var trail := PackedInt32Array()
## The cells that it has yet to grow by.
var owed := 0
var is_growing := false
var turns := PackedInt32Array()
## How long it has held back from a crash.
var brink := 0
## It has survived running into a wall, and waits to be turned.
var is_stalled := false

## For each cell, in how many steps the tail will have left it.
var _leaving := PackedInt32Array()


func start() -> void:
	owed = start_tiles
	super()


func restored() -> void:
	super()
	_mark_tail()


## Coils up in a cell, at the length that it had, with the end of its tail behind it.
func put(in_cell: int) -> void:
	super(in_cell)
	_lie_facing(0 if _leads_on(0) else 2)


func leaving() -> PackedInt32Array:
	return _leaving


func grow() -> void:
	owed = mini(owed + grow_tiles, maxi(0, LONGEST - trail.size()))


func tick(input: InputRecord) -> void:
	var referee := GridReferee.of_grid(level)
	for pushed: int in _hear(input.move):
		if not referee.is_running and not referee.is_won():
			if pushed == way ^ 2 and _leads_on(pushed):
				_lie_facing(pushed)
			referee.go()
		_remember(pushed)
	if not referee.is_running:
		return
	if is_stalled:
		_health().safe_until = level.ticks + _health().grace_ticks
	var is_straight := trail.is_empty() or trail[0] & 3 == way
	if is_moving and turns and along < LATE and is_straight and _is_clear(turns[0]):
		way = turns[0]
		turns.remove_at(0)
	advance(referee.paced(speed))


func _remember(pushed: int) -> void:
	var before := turns[-1] if turns else way
	var is_boxed_in := is_stalled and not _leads_on((way + 1) & 3) and not _leads_on((way + 3) & 3)
	if turns.size() < MOST_TURNS and ((pushed ^ before) & 1 == 1 or is_boxed_in):
		turns.append(pushed)


## A turn into a wall is taken for a slip, and forgotten with any that were to follow it.
func _choose() -> int:
	is_growing = owed > 0
	var chosen := way
	if turns and _is_clear(turns[0]):
		chosen = turns[0]
		turns.remove_at(0)
	else:
		turns.clear()
	if not _is_clear(chosen):
		_hold_back()
		return -1
	brink = 0
	is_stalled = false
	return chosen


func _hold_back() -> void:
	brink += 1
	if is_stalled or brink <= brink_ticks + 1 or level.ticks < _health().safe_until:
		return
	is_stalled = not _leads_on(way)
	Health.strike(actor, 1, at, _board.perils.get(_board.beside(cell, way), ""))


## For a while after a hurt it slips over its own tail, so that it cannot be trapped by it.
func _is_clear(by: int) -> bool:
	var next := _board.links[cell * 4 + by]
	return next >= 0 and (_leaving[next] <= int(not is_growing) or level.ticks < _health().safe_until)


func _arrive(from: int) -> void:
	super(from)
	trail.insert(0, from * 4 + way)
	if is_growing:
		owed = maxi(0, owed - 1)
	else:
		trail.remove_at(trail.size() - 1)
	_mark_tail()


func _lie_facing(facing: int) -> void:
	owed += trail.size()
	trail.clear()
	turns.clear()
	way = facing
	brink = 0
	is_stalled = false
	is_growing = false
	var last := _board.beside(cell, way ^ 2)
	while owed > 0 and trail.size() < start_tiles and _board.is_open(last) and _board.is_in_play(last):
		trail.append(last * 4 + way)
		owed -= 1
		last = _board.beside(last, way ^ 2)
	_mark_tail()
	_follow()


func _mark_tail() -> void:
	_leaving.resize(_board.size)
	_leaving.fill(0)
	for index: int in range(trail.size() - 1, -1, -1):
		_leaving[mini(trail[index] >> 2, _board.size - 1)] = trail.size() - index


func _health() -> Health:
	return actor.part(&"health")
