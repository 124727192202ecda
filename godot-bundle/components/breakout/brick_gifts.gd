## Lets things fall towards the paddle: power-ups, pickups and hazards out of bricks, and the shots of enemies.
class_name BrickGifts
extends Component

## Those that clear bricks come most often, since they are what keeps a wall short.
const DECK: Array[String] = ["split", "wide", "fire", "laser", "split", "shield", "fire", "slow", "magnet"]
const GIFT := "perk-"
const FALL := 1.0
const REACH := 7.0
const PULL := 1.2
## All that is stowed has come out once this share of the bricks is broken.
const EMPTY_AT := 0.85
## Against a rival, it comes out over this many returns.
const RETURNS := 10.0
const RAIN_TICKS := 24
## A shot is held, in sight, for this long before it falls.
const WARNING_TICKS := 40
const LESSON_GIFTS := 2

@export var every_bricks := 7

## A cast member's id, or a power-up's picture.
var things := PackedStringArray()
var places := PackedVector2Array()
var speeds := PackedFloat64Array()
var falls_at := PackedInt32Array()
var released := 0
var owed := 0
var source := Vector2.ZERO
var bricks := 0
var dealt := 0
var rained := 0

var _wall: BrickWall
var _queue := PackedStringArray()
var _pickups := PackedStringArray()


func start() -> void:
	_wall = Playfield.on(actor)
	_queue = Stowed.in_turn(Stowed.with_roles(level, ["pickup", "hazard"]))
	_pickups = Stowed.in_turn(Stowed.with_roles(level, ["pickup"]))
	# Each level goes on from another place in the deck, but all begin with more balls.
	dealt = level.random.randi_range(0, DECK.size() - 1)


func restored() -> void:
	# The cast may have been changed since.
	for index: int in range(things.size() - 1, -1, -1):
		if not things[index].begins_with(GIFT) and not level.crowd_boxes.has(things[index]):
			_remove(index)


func tick(_input: InputRecord) -> void:
	if _wall.is_won() or level.hero.gone:
		return
	if released < mini(owed, _queue.size()) and level.ticks % 3 == 0:
		_add(_queue[released], source + Vector2(level.random.randf_range(-12, 12), 0), FALL)
		released += 1
	if _wall.is_bare() and _wall.goal.needs == "collect" and level.ticks % RAIN_TICKS == 0:
		_rain()
	if _wall.rally.is_live():
		_pester()
	for index: int in range(things.size() - 1, -1, -1):
		if level.ticks >= falls_at[index]:
			_fall(index)


func pickups() -> int:
	return _pickups.size()


func is_harmful(thing: String) -> bool:
	return not thing.begins_with(GIFT) and thing not in _pickups


func is_first_gift_falling() -> bool:
	return level.count(&"perk-gained") == 0 and bricks < every_bricks * LESSON_GIFTS and GIFT + DECK[0] in things


func is_first_hazard_falling() -> bool:
	return level.count(&"danger-passed") == 0 and Array(things).any(is_harmful)


func on_brick(at: Vector2) -> void:
	if _wall.is_won():
		return
	bricks += 1
	source = at
	if not _wall.rivalry:
		owed = maxi(owed, ceili(_queue.size() * _wall.cleared_share() / EMPTY_AT))
	# A court has few bricks.
	var every := maxi(1, every_bricks >> 1 if _wall.rivalry else every_bricks)
	if (bricks - 1) % every == mini(1, every - 1):
		dealt += 1
		_add(GIFT + DECK[0 if bricks <= 2 else dealt % DECK.size()], at, FALL)


func on_return(at: Vector2) -> void:
	source = at + Vector2(0, 12)
	owed += ceili(_queue.size() / RETURNS)


## What is still in the air when the level is won is the hero's.
func sweep() -> void:
	while not things.is_empty():
		if things[0] in _pickups:
			_wall.collect(things[0], places[0])
		_remove(0)


func drop_dangers() -> void:
	for index: int in range(things.size() - 1, -1, -1):
		if is_harmful(things[index]):
			_remove(index)


## What was missed comes down again from the top, until enough is caught.
func _rain() -> void:
	var area := _wall.area()
	var sweep_x := absf((rained * 37) % 200 - 100.0) / 100
	if not _pickups.is_empty():
		_add(_pickups[rained % _pickups.size()], area.position + Vector2(area.size.x * sweep_x, 10), FALL * 1.5)
	rained += 1


func _pester() -> void:
	for index: int in _wall.intrusion.casts.size():
		_let_fire(_wall.intrusion.casts[index], _wall.intrusion.places[index], index)
	if _wall.rivalry:
		_let_fire(_wall.rivalry.carrier(), _wall.rivalry.paddle().get_center(), 5)
	elif _wall.has_boss_fight():
		_let_fire(_wall.boss.cast, _wall.boss.position, 5)


func _let_fire(cast: String, from: Vector2, turn: int) -> void:
	var gun: Dictionary = LevelBuilder.parts_of(level, cast).get("pester", {})
	if gun and (level.ticks + turn * 97) % maxi(1, int(gun.everyTicks)) == 0:
		_add(gun.shot, from + Vector2(0, 8), gun.speed / Play.TICKS_PER_SECOND, WARNING_TICKS)
		_wall.report(&"enemy-shot", from)


func _fall(index: int) -> void:
	var thing := things[index]
	var paddle := _wall.racket.paddle()
	var at := places[index] + Vector2(0, speeds[index])
	if level.hero.part(&"perks").has("magnet") and not is_harmful(thing):
		at.x = move_toward(at.x, paddle.get_center().x, PULL)
	places[index] = at
	var is_caught := paddle.grow(0.0 if is_harmful(thing) else REACH).has_point(at)
	if not is_caught and at.y < Rally.NET_Y:
		return
	_remove(index)
	if is_harmful(thing):
		_wall.report(&"danger-passed", at)
	if is_caught:
		_catch(thing, at)


func _catch(thing: String, at: Vector2) -> void:
	if thing in _pickups:
		_wall.collect(thing, at)
	elif is_harmful(thing):
		_wall.racket.shrink(thing)
	elif thing == GIFT + "split":
		_wall.rally.split()
		_wall.report(&"perk-gained", at, 0, "split")
	else:
		level.hero.part(&"perks").grant(thing.trim_prefix(GIFT))


func _add(thing: String, at: Vector2, speed: float, wait := 0) -> void:
	var inside := _wall.area().grow(-10)
	things.append(thing)
	places.append(at.clamp(inside.position, inside.end))
	speeds.append(speed)
	falls_at.append(level.ticks + wait)


func _remove(index: int) -> void:
	things.remove_at(index)
	places.remove_at(index)
	speeds.remove_at(index)
	falls_at.remove_at(index)
