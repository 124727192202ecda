## One room. It calls in its enemies wave by wave, then its boss, then its rewards, and may shut its doors meanwhile.
class_name Chamber
extends Component

const SEALED: Array[String] = ["ambush", "lair", "arena"]
## Enemies are this long in noticing the hero.
const WAKING_TICKS := 35
const FIRST_WAVE_TICKS := 150
const BETWEEN_WAVES_TICKS := 70

@export var sort := "fight"
@export var depth := 0
@export var at_once := 6

var visited := false
## The tick from which its enemies act, or -1 until the hero has stepped in.
var stirs_at := -1
var wave := 0
var calls_from := 0
var cleared := false

var members: Array[Actor] = []
var foes: Array[Foe] = []
var entrances: Array[Entrance] = []
var barriers: Array[Barrier] = []

var _area := Rect2()
var _has_traps := false
var _waves: Array[int] = []
## What lies under each thing that can be broken.
var _covers: Dictionary[Actor, Actor] = {}


func admit(member: Actor) -> void:
	members.append(member)
	_has_traps = _has_traps or member.part(&"spikeTrap") != null or member.part(&"shuttle") != null
	if member.part(&"foe"):
		foes.append(member.part(&"foe"))
	if member.part(&"entrance"):
		entrances.append(member.part(&"entrance"))
	if member.part(&"barrier"):
		barriers.append(member.part(&"barrier"))


func start() -> void:
	Dungeon.of(level)
	for member: Actor in members:
		if member.part(&"exit"):
			member.part(&"exit").barred = _has_task()
	cleared = not _has_task()


## Enemies may have been added since it was won, and they stir only in a room that is not.
func restored() -> void:
	if cleared and entrances.any(func(each: Entrance) -> bool: return each.actor.route is Foe and not each.actor.gone):
		cleared = false
		wave = 0
		stirs_at = -1


func place() -> Vector2i:
	return Dungeon.place_of(actor.home())


func area() -> Rect2:
	if not _area.has_area():
		_area = Rect2(Vector2(place()) * Dungeon.ROOM_PIXELS, Dungeon.ROOM_PIXELS)
	return _area


func middle() -> Vector2:
	return area().get_center()


## Where feet are clear of every doorway.
func inside() -> Rect2:
	return area().grow_individual(-21, -40, -21, -15)


func is_stirring() -> bool:
	return stirs_at >= 0 and level.ticks >= stirs_at


func is_sealed() -> bool:
	return stirs_at >= 0 and not cleared and sort in SEALED and (not foes.is_empty() or actor.part(&"ordeal") != null)


func is_safe() -> bool:
	return cleared and not _has_traps


func enter() -> void:
	visited = true
	level.crowd.clear_hostile(Rect2(Vector2.ZERO, level.grid.size()))
	for foe: Foe in foes:
		foe.go_home()
	wake()


func leave() -> void:
	stirs_at = -1
	for barrier: Barrier in barriers:
		barrier.settle()


## Has the level tick all who are here, and nobody else.
func wake() -> void:
	if _covers.is_empty():
		_find_covers()
	level.keep_awake(members.filter(_is_here))


func _is_here(member: Actor) -> bool:
	var entrance: Entrance = member.part(&"entrance")
	if member.gone or (entrance and not entrance.has_arrived()):
		return false
	return not _covers.has(member) or _covers[member].gone


func _find_covers() -> void:
	for member: Actor in members.filter(func(each: Actor) -> bool: return each.part(&"powerUp") != null):
		for barrier: Barrier in barriers:
			if barrier.actor.bounds().has_point(member.centre()):
				_covers[member] = barrier.actor


func tick(_input: InputRecord) -> void:
	if cleared:
		return
	if stirs_at < 0 and not level.hero.gone and inside().has_point(level.hero.position):
		_stir()
	if level.ticks % Entrance.BEAT_TICKS != 0:
		return
	var arriving := entrances.filter(func(entrance: Entrance) -> bool: return entrance.due_at == level.ticks)
	if arriving:
		wake()
	for entrance: Entrance in arriving:
		entrance.actor.announce(&"arrived")
	if stirs_at >= 0 and level.ticks >= calls_from:
		_direct()


## The waves of enemies or pickups that it has, in order.
func waves() -> Array[int]:
	if _waves.is_empty():
		for entrance: Entrance in entrances.filter(_makes_wave):
			if entrance.wave > 0 and entrance.wave < Entrance.BOSS_WAVE and entrance.wave not in _waves:
				_waves.append(entrance.wave)
		_waves.sort()
	return _waves


func has_enemies() -> bool:
	return foes.any(func(foe: Foe) -> bool: return not foe.is_boss())


func extras() -> Array[Extra]:
	var marks: Array[Extra] = []
	for entrance: Entrance in entrances:
		if entrance.due_at > level.ticks and entrance.actor.route is Foe and not entrance.actor.gone:
			var at := entrance.actor.home() - actor.position - Vector2(0, 3)
			if entrance.actor.role == "boss":
				marks += Extra.danger(at, at, 32, 1 - float(entrance.due_at - level.ticks) / Entrance.MARKED_TICKS)
			marks += Extra.lying(true, "arrival-mark", at)
	return marks


func pose() -> StringName:
	return &"hidden" if actor != level.hero else &""


## With nobody to fight, a wave is of pickups, and lasts until they are gathered.
func _makes_wave(entrance: Entrance) -> bool:
	return entrance.actor.route is Foe or (entrance.actor.role == "pickup" and not has_enemies())


func _has_task() -> bool:
	return actor.part(&"ordeal") != null or not entrances.is_empty()


func _stir() -> void:
	# Whoever comes back from going down finds the enemies where they began.
	if calls_from > 0:
		enter()
	stirs_at = level.ticks + WAKING_TICKS
	calls_from = level.ticks + (FIRST_WAVE_TICKS if sort == "arena" else 1)
	if is_sealed() and not barriers.is_empty():
		actor.announce(&"sealed")


func _direct() -> void:
	var ordeal: Ordeal = actor.part(&"ordeal")
	var is_timed := ordeal != null and not ordeal.is_over()
	if is_timed and ordeal.wave_among(waves()) > wave:
		wave = ordeal.wave_among(waves())
		_hearten()
	var fighting := foes.filter(func(foe: Foe) -> bool: return foe.is_called() and not foe.actor.gone).size()
	var is_busy := fighting > 0
	var room := at_once - fighting
	for entrance: Entrance in entrances:
		if entrance.actor.gone or entrance.wave > wave:
			continue
		var fights := entrance.actor.part(&"foe") != null
		if not entrance.is_called() and (not fights or room > 0):
			entrance.call_in()
			room = 0 if fights else room
		is_busy = is_busy or _makes_wave(entrance)
	if is_timed and room > 0:
		ordeal.recall(foes, fighting)
	elif not is_timed and not is_busy:
		_next_wave()


func _next_wave() -> void:
	var next := Entrance.REWARD_WAVE
	for entrance: Entrance in entrances:
		if entrance.wave > wave and not entrance.actor.gone and _makes_wave(entrance):
			next = mini(next, entrance.wave)
	wave = next
	if wave == Entrance.REWARD_WAVE:
		_clear()
		return
	if sort == "arena":
		calls_from = level.ticks + BETWEEN_WAVES_TICKS
		_hearten()
	if sort == "arena" or wave == Entrance.BOSS_WAVE:
		actor.announce(&"boss-called" if wave == Entrance.BOSS_WAVE else &"wave-began")


func _hearten() -> void:
	if level.hero.part(&"health"):
		level.hero.part(&"health").gain(1)


func _clear() -> void:
	cleared = true
	level.crowd.clear_hostile(area())
	for entrance: Entrance in entrances:
		if not entrance.is_called() and not entrance.actor.gone:
			entrance.due_at = level.ticks
			entrance.actor.announce(&"arrived")
	for member: Actor in members:
		if member.part(&"exit"):
			member.part(&"exit").barred = false
			member.announce(&"arrived")
	wake()
	actor.announce(&"room-cleared")
