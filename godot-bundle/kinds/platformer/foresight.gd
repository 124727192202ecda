## Imagines how a move would go, on a copy of the hero that has the real components and changes nothing.
class_name PlatformerForesight
extends RefCounted

const SIGHT := 190.0
## Costs and rewards are in ticks, like the guide.
const FALL_COST := 5000.0
const HURT_COST := 400.0
const CLOSE_CALL_COST := 45.0
const PICKUP_REWARD := 12.0
const STOMP_REWARD := 30.0
const MOVING_PARTS: Array[StringName] = [&"run", &"jump", &"body", &"stomp"]

## Where the hero would be after each tick of the last move tried.
var path := PackedVector2Array()
var reached_exit := false

var _level: Level
var _copy := Actor.new()
var _ticking: Array[Component] = []
var _hero_state: Dictionary
var _input := InputRecord.new()
var _movers: Array[Actor] = []
## Things that stay put, by each column from which the hero could touch them.
var _still: Dictionary[int, Array] = {}
var _met: Array[Actor] = []


func _init(level: Level) -> void:
	_level = level
	_copy.box = level.hero.box
	for name: StringName in MOVING_PARTS:
		if level.hero.part(name):
			_copy.add_child(level.hero.part(name).duplicate())
	_copy.join(level)
	for component: Component in _copy.components:
		component.start()
		if component is not Stomp:
			_ticking.append(component)


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		_copy.free()


## Takes in the present, before moves are tried from it.
func look(minding_enemies: bool) -> void:
	_hero_state = _level.hero.snapshot()
	_movers.clear()
	_still.clear()
	for actor: Actor in _level.awake:
		if actor.gone or absf(actor.position.x - _level.hero.position.x) > SIGHT or actor.part(&"platform"):
			continue
		if actor.role == "enemy":
			if minding_enemies:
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


## What the move would cost, apart from where it ends.
func try(move: PlatformerMove) -> float:
	_copy.restore(_hero_state)
	path.clear()
	_met.clear()
	reached_exit = false
	var cost := 0.0
	for tick: int in PlatformerMove.ALWAYS:
		_copy.foresight = tick + 1
		move.fill(_input, tick)
		for component: Component in _ticking:
			component.tick(_input)
		path.append(_copy.position)
		cost += 1 + _meet()
		if _copy.gone or reached_exit:
			break
		if _copy.grounded and tick + 1 >= move.least:
			return cost + _risk_of_staying()
	return cost if reached_exit else cost + FALL_COST


func _meet() -> float:
	var cost := 0.0
	var reach := _copy.bounds()
	var near: Variant = _still.get(floori(_copy.position.x / Tiles.SIZE))
	if near:
		for actor: Actor in near:
			if reach.intersects(actor.bounds()):
				cost += _touch(actor, actor.position)
	for actor: Actor in _movers:
		if absf(actor.position.x - _copy.position.x) > 32 + _copy.foresight * 1.5:
			continue
		var at := actor.position_at(_copy.now())
		if reach.intersects(Rect2(at.x - actor.box.x / 2, at.y - actor.box.y, actor.box.x, actor.box.y)):
			cost += _touch(actor, at)
	var crowd := _level.crowd
	for index: int in crowd.size():
		var at := crowd.positions[index] + crowd.velocities[index] * _copy.foresight
		if crowd.hostile[index] and reach.grow(crowd.radii[index]).has_point(at):
			return cost + HURT_COST / 4
	return cost


func _touch(actor: Actor, at: Vector2) -> float:
	if actor.part(&"spring"):
		actor.part(&"spring").touch(_copy)
	if actor in _met:
		return 0.0
	_met.append(actor)
	reached_exit = reached_exit or actor.part(&"exit") != null
	if actor.part(&"harm"):
		var stomp: Stomp = _copy.part(&"stomp")
		if not stomp or not stomp.lands_on(actor, at):
			return HURT_COST
		stomp.bounce()
		return -STOMP_REWARD
	return -PICKUP_REWARD if actor.part(&"collectible") else 0.0


## A move that ends just in front of an enemy leaves no time for the next.
func _risk_of_staying() -> float:
	var reach := _copy.bounds().grow(3)
	reach.position.x += _copy.velocity.x * 4
	for actor: Actor in _movers:
		var at := actor.position_at(_copy.now() + 10)
		var area := Rect2(at.x - actor.box.x / 2, at.y - actor.box.y, actor.box.x, actor.box.y)
		if actor not in _met and reach.intersects(area):
			return CLOSE_CALL_COST
	return 0.0
