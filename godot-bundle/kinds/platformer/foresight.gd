## Imagines how a move would go, on a copy of the hero that has the real components and changes nothing.
class_name PlatformerForesight
extends RefCounted

const SIGHT := 200.0
## Costs and rewards are in ticks, like the guide.
const FALL_COST := 9000.0
const HURT_COST := 600.0
const CLOSE_CALL_COST := 70.0
const PICKUP_REWARD := 12.0
const STOMP_REWARD := 30.0
const TARGET_REWARD := 220.0
## After a move ends, the hero is imagined standing there at these ticks.
const AFTERMATH: Array[int] = [7, 14, 24]
const MOVING_PARTS: Array[StringName] = [
	&"run", &"jump", &"glide", &"wallJump", &"climb", &"paddle", &"dash", &"body", &"stomp"
]

## Where the hero would be after each tick of the last move tried.
var path := PackedVector2Array()
var reached_target := false

var _level: Level
var _copy := Actor.new()
var _ticking: Array[Component] = []
var _hero_state: Dictionary
var _input := InputRecord.new()
var _held := 0
var _target: Actor
var _movers: Array[Actor] = []
var _shots: Array[int] = []
## Things that stay put, by each column from which the hero could touch them.
var _still: Dictionary[int, Array] = {}
var _met: Array[Actor] = []
## How far ahead the hero's weapon surely hits.
var _weapon_reach := 0.0


func _init(level: Level) -> void:
	_level = level
	var hero := level.hero
	_copy.box = hero.box
	var terrain := "".join(level.tiles)
	for name: StringName in MOVING_PARTS:
		var idle := (name == &"climb" and "H" not in terrain) or (name == &"paddle" and "~" not in terrain)
		if hero.part(name) and not idle:
			_copy.add_child(hero.part(name).duplicate())
	_copy.join(level)
	for component: Component in _copy.components:
		component.start()
		if component is not Stomp:
			_ticking.append(component)
	_weapon_reach = 60 if hero.part(&"shoot") or hero.part(&"bomb") else (22 if hero.part(&"sword") else 0)


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		_copy.free()


## Takes in the present, before moves are tried from it.
func look(target: Actor, held: int, minding_enemies: bool) -> void:
	var hero := _level.hero
	_hero_state = hero.snapshot()
	_target = target
	_held = held
	_movers.clear()
	_still.clear()
	_shots.assign(range(_level.crowd.size()).filter(_is_near_shot) if minding_enemies else [])
	for actor: Actor in _level.awake:
		var far := absf(actor.position.x - hero.position.x) > SIGHT + actor.box.x * 2
		if actor.gone or far or actor.part(&"platform") or actor.part(&"darkness"):
			continue
		if actor.route or actor.role == "enemy":
			if minding_enemies or actor == target:
				_movers.append(actor)
			continue
		var reach := (actor.box.x + _copy.box.x) / 2
		for column: int in range(Tiles.cell(actor.position.x - reach), Tiles.cell(actor.position.x + reach) + 1):
			_still.get_or_add(column, []).append(actor)


## Whether there is something just ahead that may be worth a jump.
func sees_reward(side: int) -> bool:
	var hero := _level.hero
	for actor: Actor in _level.awake:
		var away := actor.position - hero.position
		if actor.gone or away.x * side < 16 or away.x * side > 72 or away.y < -88:
			continue
		if actor.role == "enemy" or (actor.role == "pickup" and away.y < -hero.box.y):
			return true
	return false


## What the move would cost from its tick `first` on, apart from where it ends.
func try(move: PlatformerMove, first := 0) -> float:
	_copy.restore(_hero_state)
	_input.held = _held
	path.clear()
	_met.clear()
	reached_target = false
	var cost := 0.0
	for tick: int in range(first, PlatformerMove.ALWAYS):
		_copy.foresight = tick - first + 1
		move.fill(_input, tick, _copy)
		for component: Component in _ticking:
			component.tick(_input)
		path.append(_copy.position)
		cost += 1 + _meet()
		if _copy.gone:
			break
		if (reached_target and _target == _level.exit.actor) or (_copy.grounded and tick + 1 >= move.least):
			return cost + _risk_of_staying()
	return cost + FALL_COST


func _is_near_shot(index: int) -> bool:
	return _level.crowd.hostile[index] and absf(_level.crowd.positions[index].x - _level.hero.position.x) < SIGHT


func _meet() -> float:
	var cost := 0.0
	var reach := _copy.bounds()
	var now := _copy.now()
	var near: Variant = _still.get(floori(_copy.position.x / Tiles.SIZE))
	if near:
		for actor: Actor in near:
			if reach.intersects(actor.bounds()):
				cost += _touch(actor)
	for actor: Actor in _movers:
		if absf(actor.position.x - _copy.position.x) > actor.box.x + 16 + _weapon_reach + _copy.foresight * 3:
			continue
		var area := actor.bounds_at(now)
		if reach.intersects(area):
			cost += _touch(actor)
		elif actor == _target and not reached_target and _is_in_line(area) and not actor.is_guarded(now + 12):
			reached_target = true
			cost -= TARGET_REWARD / 3
	return cost + (HURT_COST / 3 if _is_shot(reach, _copy.foresight) else 0.0)


func _is_in_line(area: Rect2) -> bool:
	var ahead := _copy.centre() + Vector2(_copy.facing * (_copy.box.x / 2 + _weapon_reach), 0)
	return _weapon_reach > 0 and area.intersects(Rect2(_copy.centre(), Vector2(0, 1)).expand(ahead))


func _is_shot(reach: Rect2, ticks_ahead: int) -> bool:
	var crowd := _level.crowd
	for index: int in _shots:
		if reach.grow(crowd.radii[index] + 1).has_point(crowd.positions[index] + crowd.velocities[index] * ticks_ahead):
			return true
	return false


func _touch(actor: Actor) -> float:
	if actor.part(&"spring"):
		actor.part(&"spring").touch(_copy)
	if actor in _met:
		return 0.0
	if actor.part(&"surge"):
		_copy.gone = not actor.is_harmless(_copy.now())
		return 0.0
	if actor.part(&"harm"):
		return _clash(actor)
	_met.append(actor)
	if actor == _target and not actor.part(&"siege"):
		reached_target = true
		return -TARGET_REWARD
	return -PICKUP_REWARD if actor.part(&"collectible") or actor.part(&"powerUp") else 0.0


func _clash(actor: Actor) -> float:
	var now := _copy.now()
	var stomp: Stomp = _copy.part(&"stomp")
	if not stomp or not stomp.lands_on(actor, actor.position_at(now)):
		if actor.is_harmless(now):
			return 0.0
		_met.append(actor)
		return HURT_COST
	stomp.bounce()
	if actor.is_guarded(now):
		return 0.0
	_met.append(actor)
	reached_target = reached_target or actor == _target
	return -TARGET_REWARD if actor == _target else -STOMP_REWARD


## A move that ends just in front of a danger leaves no time for the next. The sooner it comes, the worse.
func _risk_of_staying() -> float:
	var reach := _copy.bounds().grow(2)
	reach.position.x += _copy.velocity.x * 3
	var risk := CLOSE_CALL_COST * 2
	for later: int in AFTERMATH:
		var then := _copy.now() + later
		if _is_shot(reach.grow(5), _copy.foresight + later):
			return risk
		for actor: Actor in _movers:
			var harms := actor.part(&"harm") or actor.part(&"surge")
			if harms and actor not in _met and not actor.is_harmless(then) and reach.intersects(actor.bounds_at(then)):
				return risk
		risk /= 2
	return 0.0
