## Plays a platformer: imagines a handful of moves, and makes the one that ends safely nearest to its target.
extends Bot

const ALWAYS := PlatformerMove.ALWAYS
const FULL := PlatformerMove.FULL
const STRIDE := {"least": 10, "until": 24}
const USUAL_MOVES: Array[Dictionary] = [
	{"hold": FULL},
	{"hold": 10},
	{"hold": FULL, "until": 26},
	{"hold": FULL, "from": 12, "until": 28},
	{"least": 4, "until": 4},
]
## Each is tried only by a hero who has the component that it is listed under.
const RARE_MOVES: Dictionary[StringName, Array] = {
	&"run":
	[
		{"least": 10},
		{"least": 10, "until": 42},
		{"least": 10, "until": 54},
		{"least": 10, "from": 20},
		{"least": 10, "until": 12},
		{"hold": FULL, "until": 12},
		{"hold": FULL, "until": 38},
		{"hold": FULL, "from": 18},
	],
	&"glide": [{"hold": ALWAYS}, {"hold": 70}],
	&"dash": [{"hold": FULL, "dash": 22}, {"hold": FULL, "dash": 36}],
	&"wallJump": [{"hold": ALWAYS, "kicks": true}],
}
const AIR_JUMP_MOVES: Array[Dictionary] = [
	{"hold": FULL, "again": 33},
	{"hold": 23, "again": 24, "until": 48},
	{"hold": 21, "again": 22, "from": 24, "until": 46},
]
## Longer than any lift takes to come back. After that, the bot tires of where it stands and tries elsewhere.
const PATIENCE_TICKS := 420
## Between plans where no way is known. Each tries every move, so planning without a rest would take minutes.
const HOPELESS_TICKS := 90
const MOST_RESTLESSNESS := 60.0
## How far it keeps from a boss that cannot be hurt yet.
const RESPECT := 90.0
const STAND_OFF := 20.0

var _level: Level
var _guide: PlatformerGuide
var _errand: PlatformerErrand
var _foresight: PlatformerForesight
var _rare_moves: Array = []
var _move: PlatformerMove
var _move_tick := 0
var _path := PackedVector2Array()
var _path_tick := 0
## The ticks of the move during which a clumsy bot lets go of the keys.
var _lapse := Vector2i.ZERO
var _best_cost := INF
var _surprised_ticks := 0
var _surprises_seen := 0
var _nearest := INF
var _nearest_at := 0
var _falls_seen := 0


func distance_left() -> float:
	if _level != play.level:
		return INF
	return _errand.work_left() * PlatformerGuide.UNKNOWN * 4 + minf(_nearest, PlatformerGuide.UNKNOWN)


func _think() -> void:
	if _level != play.level:
		_learn_level()
	if _path_tick >= _path.size() or _is_surprised():
		_plan()
	if _path_tick >= 0:
		_move.fill(input, _move_tick, _level.hero)
		if _path_tick >= _lapse.x and _path_tick < _lapse.y:
			input.move.x = 0
			input.held = 0
		_move_tick += 1
	_path_tick += 1
	input.held &= ~(InputRecord.ACTION | InputRecord.SPECIAL)
	if _level.awake.any(_is_worth_a_blow):
		input.held |= InputRecord.ACTION | InputRecord.SPECIAL


func _learn_level() -> void:
	_level = play.level
	_guide = PlatformerGuide.new(_level, PackedInt32Array(Array(guides[play.level_index])))
	_errand = PlatformerErrand.new(_level, _guide)
	_foresight = PlatformerForesight.new(_level)
	_path.clear()
	_path_tick = 0
	_rare_moves = AIR_JUMP_MOVES.duplicate() if _level.hero.part(&"jump").air_jumps > 0 else []
	for component: StringName in RARE_MOVES:
		if _level.hero.part(component):
			_rare_moves += RARE_MOVES[component]


func _is_worth_a_blow(actor: Actor) -> bool:
	var ahead := (actor.position.x - _level.hero.position.x) * _level.hero.facing
	return ahead > -20 and ahead < 110 and not actor.gone and actor.part(&"health")


func _is_surprised() -> bool:
	var astray := _path_tick > 0 and _level.hero.position.distance_to(_path[_path_tick - 1]) > 1
	if astray or _level.surprises != _surprises_seen:
		_surprised_ticks += 1
	return _surprised_ticks > skill.reaction


func _plan() -> void:
	var hero := _level.hero
	_mind_errand()
	var here := _ticks_from(hero.position, 0)
	_note_progress(here)
	_foresight.look(_errand.target, input.held, random.randf() >= skill.blindness)
	_best_cost = INF
	if _path_tick > 0 and _path_tick < _path.size():
		_weigh(_move, _move_tick, -2)
	var step := Vector2(Tiles.SIZE, 0)
	var left := _ticks_from(hero.position - step, 0)
	var right := _ticks_from(hero.position + step, 0)
	var side := -1 if left < minf(here, right) or (minf(left, right) >= here and _is_target_left()) else 1
	# The guide is a little hopeful, so a move that loses only a few ticks against it is as good as any.
	var good_enough := here + 6 if hero.grounded else -INF
	var closing := here < 60 and _errand.target != _level.exit.actor
	_consider(side, [STRIDE])
	if _best_cost > good_enough or closing or _foresight.sees_reward(side):
		_consider(side, USUAL_MOVES)
	if _best_cost > good_enough + 8 or (closing and _best_cost > here - 40):
		_consider(0, [{"least": 12}], -8.0 if _is_waiting() else 8.0)
		_consider(-side, [STRIDE, {"least": 4, "until": 4}])
	if _best_cost > good_enough + 8 or (closing and _best_cost > here - 40 and not _is_waiting()):
		_consider(side, _rare_moves)
		_consider(-side, USUAL_MOVES)
		_consider(0, [{"hold": FULL}, {"hold": 23, "again": 24}])
	if _best_cost > here + 100 or _level.ticks - _nearest_at > PATIENCE_TICKS and not _level.arena():
		_consider(-side, _rare_moves)
	# A slip keeps the old keys down for a few ticks more.
	_path_tick = -random.randi_range(2, 12) if random.randf() < skill.slip else 0
	if _nearest >= PlatformerGuide.UNKNOWN and _level.ticks - _nearest_at > PATIENCE_TICKS and not _level.arena():
		_path_tick = -HOPELESS_TICKS
	_lapse = (
		Vector2i(0, 14) + Vector2i.ONE * random.randi_range(10, 36) if random.randf() < skill.slip else Vector2i.ZERO
	)
	_surprised_ticks = 0
	_surprises_seen = _level.surprises


func _is_target_left() -> bool:
	return _errand.target.position.x < _level.hero.position.x


## In an arena with nothing to hit just now.
func _is_waiting() -> bool:
	var arena := _level.arena()
	return arena is Siege or (arena != null and arena.actor.is_guarded(_level.ticks + 40))


func _mind_errand() -> void:
	var falls := _level.count(&"hero-fell") + _level.count(&"hero-defeated")
	var changed := _errand.choose(_level.ticks - _nearest_at)
	var lost := _level.hero.grounded and _guide.ticks_from(_level.hero.position) >= PlatformerGuide.UNKNOWN
	if changed or falls != _falls_seen or lost:
		_guide.lead_to(_errand.target)
	if changed or falls != _falls_seen:
		_falls_seen = falls
		_nearest = INF
		_nearest_at = _level.ticks


func _consider(side: int, choices: Array, reluctance := 0.0) -> void:
	for settings: Dictionary in choices:
		_weigh(PlatformerMove.new(side, settings), 0, reluctance)


func _weigh(move: PlatformerMove, first: int, reluctance: float) -> void:
	var cost := _foresight.try(move, first) + reluctance
	var path := _foresight.path
	var left := _ticks_from(path[-1], path.size())
	cost += 0.0 if _foresight.reached_target and _errand.target == _level.exit.actor else left
	# Standing about costs the fewest ticks of all, so it is made dearer the longer it goes on.
	if left >= _nearest and not _foresight.reached_target and not _level.arena():
		cost += minf(_level.ticks - _nearest_at, MOST_RESTLESSNESS)
	if cost < _best_cost:
		_best_cost = cost
		_move = move
		_move_tick = first
		_path = path.duplicate()


## Near a target that moves, what counts is where it will be, and not the guide's way to its home.
func _ticks_from(feet: Vector2, ticks_ahead: int) -> float:
	var target := _errand.target
	var by_guide := _guide.ticks_from(feet)
	var floor_y := _guide.feet_of(_guide.cell_of(target)).y
	var keeper := target.part(&"boss") if target.role == "boss" else target.part(&"siege")
	var hunting_range: float = keeper.range_tiles * Tiles.SIZE - 12 if keeper else 72.0
	if not (keeper or target.role == "enemy") or absf(feet.x - target.home().x) > hunting_range:
		return by_guide + (100 if keeper else 0)
	if by_guide >= PlatformerGuide.UNKNOWN or (not keeper and absf(feet.y - floor_y) > 4):
		return by_guide
	var then := _level.ticks + ticks_ahead
	var away := absf(target.position_at(then + 10).x - feet.x)
	if keeper is Siege:
		return away * 0.1
	if target.is_guarded(then + 30):
		return absf(away - RESPECT) * 0.2
	if _level.hero.part(&"stomp"):
		return away * 0.5
	# A weapon is used from the floor, and from just beside its target.
	return absf(away - target.box.x / 2 - STAND_OFF) * 0.6 + absf(feet.y - floor_y) * 2


func _note_progress(here: float) -> void:
	if not _level.hero.grounded:
		return
	if here < _nearest:
		_nearest = here
		_nearest_at = _level.ticks
	elif _level.ticks - _nearest_at > PATIENCE_TICKS and not _level.arena():
		_guide.tire_of(_level.hero.position)
