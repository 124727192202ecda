## One level: its terrain, with actors as children. It plays the same built from a Game or loaded from a scene.
class_name Level
extends Node2D

## Its actors emit this.
@warning_ignore("unused_signal")
signal happened(event: StringName, actor: Actor, score: int)

## Actors sleep unless their home is this near the hero's zone, which is well beyond the view.
const WAKE_DISTANCE := 560.0
const ZONE := 64.0

@export var tiles := PackedStringArray()
## The box of every cast member, for those who come into play without a node.
@export var crowd_boxes: Dictionary[String, Vector2] = {}
## What cast members sell for.
@export var prices: Dictionary[String, int] = {}

var grid: Tiles
var crowd: Crowd
var hero: Actor
var random := RandomNumberGenerator.new()
var actors: Array[Actor] = []
## The actors near the hero, without the hero.
var awake: Array[Actor] = []
var platforms: Array[Actor] = []
var gates: Array[Gate] = []
var exit: Exit
## Gives the level's stars, where those are not for pickups and a prize.
var judge: Component
## Whatever the components of one kind share.
var shared: RefCounted

var ticks := 0
var start_point := Vector2.ZERO
## The last firm ground that the hero stood on, where assist brings them back to.
var safe_point := Vector2.ZERO
var assisted := false
## Counts the levels of endless play from 1, and is otherwise 0.
var endless_round := 0
## Counts what could not be foreseen, such as a new shot, so that a bot knows to think again.
var surprises := 0
## How often each event has happened here, and under "score" the points earned here.
var counts := {}
## The cast member that last hurt the hero.
var last_harm := ""
## Where the last event happened and what it was about, if its actor does not say.
var event_place := Vector2.ZERO
var event_item := ""

var _is_awake_fixed := false
var _zone := Vector2.INF
var _kept_clear: Array[Rect2] = []


func begin(seed_value: int) -> void:
	grid = Tiles.new(tiles)
	crowd = Crowd.new(self)
	random.seed = seed_value
	for child: Node in get_children():
		if child is not Actor:
			continue
		var actor: Actor = child
		actors.append(actor)
		actor.join(self)
		if actor.role == "hero":
			hero = actor
		elif actor.role == "hazard" or actor.part(&"spring"):
			_kept_clear.append(actor.bounds().grow(4))
		elif actor.part(&"checkpoint"):
			_kept_clear.append(actor.bounds().grow(Tiles.SIZE))
	start_point = hero.position
	safe_point = start_point
	for actor: Actor in actors:
		for component: Component in actor.components:
			component.start()
	_wake()


func tick(input: InputRecord) -> void:
	ticks += 1
	_wake()
	for gate: Gate in gates:
		gate.settle()
	for actor: Actor in awake:
		if not actor.gone:
			for component: Component in actor.components:
				component.tick(input)
	if not hero.gone:
		for component: Component in hero.components:
			component.tick(input)
		_touch()
	crowd.tick()


## For a level so small that only these need tick, wherever the hero is.
func keep_awake(busy: Array[Actor]) -> void:
	awake = busy
	_is_awake_fixed = true


func is_kept_clear(point: Vector2) -> bool:
	return is_any_kept_clear(Rect2(point, Vector2.ZERO))


## Whether this overlaps the space round a hazard, a spring or a checkpoint.
func is_any_kept_clear(area: Rect2) -> bool:
	for kept: Rect2 in _kept_clear:
		if kept.intersects(area):
			return true
	return false


## Nobody hunts a hero who is down, or at a checkpoint.
func is_hero_fair_game() -> bool:
	return not hero.gone and not is_kept_clear(hero.centre())


## Whether the hero is in the arena round this keeper. The half tile takes in a hero backed against its wall.
func is_hero_within(keeper: Actor, range_tiles: float) -> bool:
	return absf(hero.position.x - keeper.home().x) < (range_tiles + 0.5) * Tiles.SIZE and not hero.gone


func count(event: StringName) -> int:
	return counts.get(String(event), 0)


## A blow from the hero to everything in an area that can be hurt, shots and swarms included.
func strike_within(area: Rect2, striker: Actor, damage := 1) -> void:
	crowd.clear_hostile(area)
	for actor: Actor in awake:
		if not actor.gone and area.intersects(actor.bounds()):
			Health.strike(actor, damage, striker.position, striker.cast)


## The boss or siege whose arena the hero is in, if any.
func arena() -> Component:
	if judge and judge.holds_hero():
		return judge
	for actor: Actor in awake:
		if not actor.gone and (actor.role == "boss" or actor.part(&"siege")):
			for keeper: Component in actor.components:
				if keeper.holds_hero():
					return keeper
	return null


func return_hero() -> void:
	hero.position = safe_point if assisted else start_point
	hero.velocity = Vector2.ZERO
	hero.steering_from = 0
	hero.gone = false
	_wake()


func snapshot() -> Dictionary:
	var states := {}
	for actor: Actor in actors:
		states[String(actor.name)] = actor.snapshot()
	return {"level": Snapshot.take(self), "random": random.state, "crowd": Snapshot.take(crowd), "actors": states}


func restore(state: Dictionary) -> void:
	Snapshot.put(self, state.get("level"))
	Snapshot.put(crowd, state.get("crowd"))
	random.state = state.get("random", random.state)
	var states: Dictionary = state.get("actors", {})
	for actor: Actor in actors:
		actor.restore(states.get(String(actor.name), {}))
	# The hero comes last, since where they can stand depends on the rest.
	for actor: Actor in actors.filter(func(other: Actor) -> bool: return other != hero) + [hero]:
		for component: Component in actor.components:
			component.restored()
	for gate: Gate in gates:
		gate.settle()
	# The terrain may have been changed since.
	for point: Vector2 in [start_point, hero.home()]:
		if grid.is_solid(Tiles.cell(hero.position.x), Tiles.cell(hero.position.y - 1)):
			start_point = point
			safe_point = point
			return_hero()
	_wake()


func _wake() -> void:
	var zone := hero.position.snappedf(ZONE)
	if zone == _zone or _is_awake_fixed:
		return
	_zone = zone
	awake.clear()
	platforms.clear()
	for actor: Actor in actors:
		var away := Vector2.ZERO if judge and actor == judge.actor else (actor.home() - zone).abs()
		if actor != hero and maxf(away.x, away.y) < WAKE_DISTANCE + (actor.route.roam() if actor.route else 0.0):
			awake.append(actor)
			if actor.part(&"platform"):
				platforms.append(actor)


func _touch() -> void:
	var reach := hero.bounds()
	for actor: Actor in awake:
		if absf(actor.position.x - hero.position.x) > actor.box.x + hero.box.x:
			continue
		if not actor.gone and not hero.gone and reach.intersects(actor.bounds()):
			for component: Component in actor.components:
				component.touch(hero)
