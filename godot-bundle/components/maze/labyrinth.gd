## Runs a maze: what must be eaten, and when its chasers hunt.
class_name Labyrinth
extends GridReferee

const CRUMB_SCORE := 10
## Chasers leave home one after another.
const RELEASE_TICKS := 110
## Once every orb is eaten, one comes back after this long, so that the last crumbs can always be got at.
const REGROWTH_TICKS := 900
const MOST_DOUBLINGS := 4

@export var to_eat := "everything"
@export var hunt_ticks := 720
@export var scatter_ticks := 360

## For each cell, whether the hero has been through it.
var visited := PackedByteArray()
## How far the chasers are through their spells of scattering and hunting.
var spell := 0
var fright_left := 0
var bites := 0
var regrowth := 0

var chasers: Array[Chaser] = []
var orbs: Array[Actor] = []

var _crumbs := PackedByteArray()
var _crumb_total := 0
var _crumbs_left := 0
## The pickups and keys that the level asks for.
var _needed: Array[Actor] = []
var _needed_left := 0
var _keys: Array[Actor] = []
var _pickups: Array[Actor] = []
var _switches: Array[Opener] = []
var _gates: Array[int] = []
var _is_gated := false


func start() -> void:
	super()
	visited.resize(board.size)
	chasers.assign(parts(&"chaser"))
	for each: Actor in level.actors:
		var opener: Opener = each.part(&"opener")
		if opener and opener.sort == "switch":
			_switches.append(opener)
		elif opener:
			_keys.append(each)
		elif each.role == "pickup":
			_pickups.append(each)
		elif each.part(&"energizer"):
			orbs.append(each)
		elif each.part(&"mazeGate"):
			_gates.append(board.cell_at(each.position))
	_needed = _keys + _pickups if to_eat != "nothing" else _keys
	for index: int in chasers.size():
		chasers[index].rank = index
		chasers[index].rest = index * RELEASE_TICKS
	restored()
	_teach("pop-ups", not parts(&"popUp").is_empty())
	_teach("energizers", not chasers.is_empty() and not orbs.is_empty())
	if _is_gated:
		_lessons.push_front("gates")


func restored() -> void:
	visited.resize(board.size)
	_strew_crumbs()
	_recount()
	_settle_gates()


## Gates are open for a hero who is put behind them.
func drop_hero(point: Vector2) -> bool:
	super(point)
	if board.distances_to(pilot.cell)[board.cell_at(level.hero.home())] == GridBoard.FAR:
		for opener: Opener in _switches:
			opener.used = true
		_settle_gates()
	return true


func has_crumb(cell: int) -> bool:
	return _crumbs[cell] == 1 and visited[cell] == 0


func crumbs_left() -> int:
	return _crumbs_left


func left() -> int:
	return _crumbs_left + _needed_left


func progress() -> float:
	return 1.0 - float(left()) / maxi(1, _crumb_total + _needed.size())


## All that the hero has yet to go to, crumbs apart.
func errands() -> Array[Actor]:
	var found: Array[Actor] = _needed.filter(_is_there)
	for opener: Opener in _switches:
		if not opener.used:
			found.append(opener.actor)
	if exit and left() == 0:
		found.append(exit.actor)
	return found


func is_gated() -> bool:
	return _is_gated


func is_hunting() -> bool:
	return hunted_ticks() >= 0


## Below zero while they scatter.
func hunted_ticks() -> int:
	return spell % maxi(1, scatter_ticks + hunt_ticks) - scatter_ticks


func frighten() -> void:
	fright_left = pilot.fright_ticks
	bites = 0
	for chaser: Chaser in chasers:
		chaser.take_fright()


## What a chaser is worth, doubled for each that this power has already caught.
func bounty(score: int) -> int:
	bites += 1
	return score << mini(bites - 1, MOST_DOUBLINGS)


func feats() -> Array[Array]:
	var usual := super()
	if to_eat == "nothing" and _pickups:
		usual[0] = _collected_feat(level.count(&"collected"), ceili(_pickups.size() * Play.STAR_SHARE))
	return usual


func _run() -> void:
	if not is_running:
		return
	var cell := board.cell_at(pilot.at - Vector2(0, 3))
	if has_crumb(cell):
		_crumbs_left -= 1
		report(&"munched", board.feet(cell), CRUMB_SCORE)
	visited[cell] = 1
	_recount()
	if _settle_gates():
		report(&"gates-opened", level.hero.centre())
	if fright_left > 0:
		fright_left -= 1
		return
	_regrow_orb()
	spell += 1
	if hunted_ticks() == 0 and chasers:
		report(&"hunt-began", level.hero.centre())


func _reset() -> void:
	spell = 0
	fright_left = 0
	for chaser: Chaser in chasers:
		chaser.start_again(chaser.rank * RELEASE_TICKS)


func _task() -> Array:
	var total := _crumb_total + _needed.size()
	return ["task-keys" if total == _keys.size() else "task-eat", "%d/%d" % [total - left(), total]]


func _regrow_orb() -> void:
	regrowth = 0 if orbs.is_empty() or orbs.any(_is_there) else regrowth + 1
	if regrowth >= REGROWTH_TICKS:
		var orb := orbs[level.random.randi_range(0, orbs.size() - 1)]
		orb.gone = false
		orb.announce(&"orb-regrew")


func _is_there(thing: Actor) -> bool:
	return not thing.gone


func _recount() -> void:
	_needed_left = 0
	for thing: Actor in _needed:
		_needed_left += int(not thing.gone)


## A level that would otherwise ask for nothing has crumbs too.
func _strew_crumbs() -> void:
	_crumbs.resize(board.size)
	_crumbs.fill(0)
	if to_eat == "everything" or (_needed.is_empty() and not exit):
		for cell: int in board.size:
			_crumbs[cell] = int(board.is_in_play(cell) and not board.is_paved(cell))
	for each: Actor in level.actors:
		if each.role not in ["enemy", "boss"] and not each.part(&"darkness") and not each.part(&"treat"):
			_crumbs[board.cell_at(each.home())] = 0
	_crumb_total = _crumbs.count(1)
	_crumbs_left = range(board.size).filter(has_crumb).size()


## Returns whether that moved them.
func _settle_gates() -> bool:
	if _gates.is_empty() or _is_gated == _switches.any(func(opener: Opener) -> bool: return not opener.used):
		return false
	_is_gated = not _is_gated
	board.set_open(_gates, not _is_gated)
	return true
