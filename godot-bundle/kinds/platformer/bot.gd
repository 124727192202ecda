## Plays a platformer: imagines a handful of moves, and makes the one that ends safely nearest to the exit.
##
## Its guide gives, for each cell of a level, the ticks from there to the exit.
extends Bot

const ALWAYS := PlatformerMove.ALWAYS
const UNKNOWN := 4000.0
const STRIDE := {"least": 10, "until": 24}
const USUAL_MOVES: Array[Dictionary] = [
	{"hold": ALWAYS},
	{"hold": 10},
	{"hold": ALWAYS, "until": 26},
	{"hold": ALWAYS, "from": 12, "until": 28},
	{"least": 4, "until": 4},
]
const RARE_MOVES: Array[Dictionary] = [
	{"least": 10},
	{"least": 10, "until": 40},
	{"least": 10, "from": 20},
	{"least": 10, "until": 12},
	{"hold": ALWAYS, "until": 12},
	{"hold": ALWAYS, "from": 18},
	{"hold": ALWAYS, "again": 26},
	{"hold": ALWAYS, "again": 24, "until": 48},
	{"hold": ALWAYS, "again": 22, "from": 24, "until": 46},
]
## Longer than any lift takes to come back. After that, the bot tires of where it stands and tries elsewhere.
const PATIENCE_TICKS := 420

var _level: Level
var _guide: PackedFloat32Array
var _foresight: PlatformerForesight
var _move: PlatformerMove
var _move_tick := 0
var _path := PackedVector2Array()
var _best_cost := INF
var _surprised_ticks := 0
var _shots_seen := 0
var _nearest := INF
var _nearest_at := 0


func distance_left() -> float:
	return _nearest if _level == play.level else INF


func _think() -> void:
	if _level != play.level:
		_level = play.level
		_guide = PackedFloat32Array(Array(guides[play.level_index]))
		_foresight = PlatformerForesight.new(_level)
		_path.clear()
		_nearest = INF
	if _move_tick >= _path.size() or _is_surprised():
		_plan()
	if _move_tick >= 0:
		_move.fill(input, _move_tick)
	_move_tick += 1
	input.held &= ~InputRecord.ACTION
	if _level.hero.part(&"shoot") and _foresight.sees_reward(_level.hero.facing):
		input.held |= InputRecord.ACTION


func _is_surprised() -> bool:
	var astray := _move_tick > 0 and _level.hero.position.distance_to(_path[_move_tick - 1]) > 1
	if astray or _level.crowd.hostile.count(1) > _shots_seen:
		_surprised_ticks += 1
	return _surprised_ticks > skill.reaction


func _plan() -> void:
	var hero := _level.hero
	var here := _ticks_from(hero.position)
	_note_progress(here)
	_foresight.look(random.randf() >= skill.blindness)
	_best_cost = INF
	var step := Vector2(Tiles.SIZE, 0)
	var side := -1 if _ticks_from(hero.position - step) < minf(here, _ticks_from(hero.position + step)) else 1
	# The guide is a little hopeful, so a move that loses only a few ticks against it is as good as any.
	var good_enough := here + 6 if hero.grounded else -INF
	_consider(side, [STRIDE])
	if _best_cost > good_enough or _foresight.sees_reward(side):
		_consider(side, USUAL_MOVES)
	if _best_cost > good_enough + 8:
		_consider(side, RARE_MOVES)
		_consider(-side, USUAL_MOVES + [STRIDE])
		_consider(0, [{"hold": ALWAYS}, {"hold": ALWAYS, "again": 24}])
		_consider(0, [{"least": 12}], 8.0)
	if _best_cost > here + 100 or _level.ticks - _nearest_at > PATIENCE_TICKS:
		_consider(-side, RARE_MOVES)
	# A slip keeps the old keys down for a few ticks more.
	_move_tick = -random.randi_range(2, 7) if random.randf() < skill.slip else 0
	_surprised_ticks = 0
	_shots_seen = _level.crowd.hostile.count(1)


func _consider(side: int, choices: Array, reluctance := 0.0) -> void:
	for settings: Dictionary in choices:
		var move := PlatformerMove.new(side, settings)
		var cost := _foresight.try(move) + reluctance
		if not _foresight.reached_exit:
			cost += _ticks_from(_foresight.path[-1])
		if cost < _best_cost:
			_best_cost = cost
			_move = move
			_path = _foresight.path.duplicate()


func _note_progress(here: float) -> void:
	if not _level.hero.grounded:
		return
	if here < _nearest:
		_nearest = here
		_nearest_at = _level.ticks
	elif _level.ticks - _nearest_at > PATIENCE_TICKS:
		var cell := _cell_at(_level.hero.position)
		if cell >= 0:
			_guide[cell] += 10


## The guide's cell for feet at this point, which may overhang an edge, or -1.
func _cell_at(feet: Vector2) -> int:
	var row := roundi(feet.y / Tiles.SIZE) - 1
	for offset: float in [0.0, -_level.hero.box.x / 2, _level.hero.box.x / 2]:
		var cell := row * _level.grid.width + Tiles.cell(feet.x + offset)
		if cell >= 0 and cell < _guide.size() and _guide[cell] >= 0:
			return cell
	return -1


## Blends towards the neighbouring cell, so that even a short step shows as progress.
func _ticks_from(feet: Vector2) -> float:
	var cell := _cell_at(feet)
	if cell < 0:
		return UNKNOWN + _nearest if is_finite(_nearest) else UNKNOWN
	var off_centre := clampf(feet.x / Tiles.SIZE - (cell % _level.grid.width + 0.5), -0.5, 0.5)
	var beside := clampi(cell + (1 if off_centre > 0 else -1), 0, _guide.size() - 1)
	return lerpf(_guide[cell], _guide[beside], absf(off_centre)) if _guide[beside] >= 0 else _guide[cell]
