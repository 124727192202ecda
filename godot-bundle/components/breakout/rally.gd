## Flies the balls that the hero has served.
class_name Rally
extends Component

const SERVE := InputRecord.JUMP | InputRecord.UP_KEY | InputRecord.ACTION
const RADIUS := 3.5
## No step is long enough to pass through a brick.
const LONGEST_STEP := 3.0
## Sideways for each pixel upwards, off the very end of a paddle.
const SPREAD := 1.5
## A ball never goes flatter or straighter than these, or it would bounce to and fro for ever.
const LEAST_RISE := 0.34
const LEAST_DRIFT := 0.07
const HITS_TO_TOP_SPEED := 12.0
const SLOW := 0.65
const BEND := 0.03
const MOST_BALLS := 9
const NET_Y := 250.0
const LOST_Y := 262.0

var places := PackedVector2Array()
## Each of length 1.
var ways := PackedVector2Array()
var returns := 0

var _wall: BrickWall
var _perks: Perks


## The way in which a paddle sends a ball that meets it at `x`. `up` is -1 for the hero's.
static func rebound(paddle: Rect2, x: float, up: float) -> Vector2:
	return _tamed(Vector2(clampf((x - paddle.get_center().x) / (paddle.size.x / 2), -1, 1) * SPREAD, up))


static func _tamed(way: Vector2) -> Vector2:
	var size := way.normalized().abs().max(Vector2(LEAST_DRIFT, LEAST_RISE))
	return (size * Vector2(-1 if way.x < 0 else 1, 1 if way.y > 0 else -1)).normalized()


func start() -> void:
	_wall = Playfield.on(actor)
	_perks = level.hero.part(&"perks")


func tick(input: InputRecord) -> void:
	if is_waiting() and input.pressed & SERVE:
		_serve()
	var steps := ceili(pace() / LONGEST_STEP)
	var length := pace() / maxi(1, steps)
	for index: int in range(places.size() - 1, -1, -1):
		_bend(index)
		for _step: int in steps:
			_step_on(index, length)
		_meet_cast(index)
		_leave(index)


func is_live() -> bool:
	return not places.is_empty()


## With nothing left to hit there is nothing to serve at, though things may still be falling.
func is_waiting() -> bool:
	var has_target := not _wall.is_bare() or _wall.has_boss_fight()
	return places.is_empty() and has_target and not level.hero.gone and not _wall.is_won()


func resting_place() -> Vector2:
	var paddle := _wall.racket.paddle()
	return Vector2(paddle.get_center().x, paddle.position.y - RADIUS)


func serving_way() -> Vector2:
	return Vector2(0.3 * level.hero.facing, -1).normalized()


## Pixels a tick.
func pace() -> float:
	var gain := _wall.number(_wall.shot, "ball", "gainPercent", 0) / 100 * minf(1, returns / HITS_TO_TOP_SPEED)
	var speed := _wall.number(_wall.shot, "ball", "speed", 170) * _wall.pace_percent / 100 * (1 + gain)
	return speed * (SLOW if _perks.has("slow") else 1.0) / Play.TICKS_PER_SECOND


func has_net() -> bool:
	var shield: Shield = level.hero.part(&"shield")
	return _perks.has("shield") or (shield != null and level.ticks >= shield.back_at)


func split() -> void:
	for index: int in places.size():
		for side: float in [-0.6, 0.6]:
			_add(places[index], _tamed(Vector2(ways[index].x + side, -absf(ways[index].y))))


func stop() -> void:
	for at: Vector2 in places:
		_wall.report(&"ball-gone", at)
	places.clear()
	ways.clear()


func _serve() -> void:
	returns = 0
	_wall.hit_at = level.ticks
	if _wall.served_at < 0:
		_wall.served_at = level.ticks
	for index: int in _wall.balls:
		_add(resting_place(), _tamed(serving_way() - Vector2(index * level.hero.facing * 0.9, 0)))
	_wall.report(&"served", resting_place())


func _add(at: Vector2, way: Vector2) -> void:
	if places.size() < MOST_BALLS:
		places.append(at)
		ways.append(way)


func _bend(index: int) -> void:
	if ways[index].y < 0 and _wall.is_helping():
		var target := _wall.bricks.target_from(places[index])
		if target.y < places[index].y:
			ways[index] = _tamed(ways[index].move_toward(places[index].direction_to(target), BEND))


## One axis at a time, so that the ball turns back along the one that met something.
func _step_on(index: int, length: float) -> void:
	var inside := _wall.area().grow(-RADIUS)
	for axis: Vector2 in [Vector2.RIGHT, Vector2.DOWN]:
		var next := places[index] + ways[index] * axis * length
		if next.x < inside.position.x or next.x > inside.end.x or next.y < inside.position.y:
			_wall.report(&"banked", next)
		elif not _is_stopped_by_brick(index, next):
			places[index] = next
			continue
		ways[index] *= Vector2.ONE - axis * 2
	var paddle := _wall.racket.paddle()
	if ways[index].y > 0 and paddle.grow(RADIUS).has_point(places[index]):
		ways[index] = rebound(paddle, places[index].x, -1)
		returns += 1
		_wall.racket.bounced_at = level.ticks
		_wall.report(&"bounced", places[index])
	elif _wall.rivalry and ways[index].y < 0 and _wall.rivalry.meets(places[index]):
		ways[index] = _wall.rivalry.send_back(places[index])


func _is_stopped_by_brick(index: int, next: Vector2) -> bool:
	var brick := _wall.bricks.brick_at(next, RADIUS)
	if brick < 0:
		return false
	var is_steel := _wall.bricks.masonry.marks[brick] == Masonry.STEEL
	if is_steel and _wall.bricks.brick_at(places[index], RADIUS) == brick:
		return false
	_wall.bricks.hit(brick, 2 if _perks.has("fire") else 1)
	if is_steel:
		# A little unevenly, or steel could keep a ball in one loop.
		ways[index] = _tamed(ways[index] + Vector2(level.random.randf_range(-0.1, 0.1), 0))
	return is_steel or not _perks.has("fire")


## An enemy never sends a ball down: it is too near the paddle for that to be fair.
func _meet_cast(index: int) -> void:
	var at := places[index]
	if _wall.intrusion.strike(at, RADIUS) and not _wall.rivalry:
		ways[index] = _tamed(Vector2(ways[index].x + level.random.randf_range(-0.3, 0.3), -absf(ways[index].y)))
	var boss := _wall.boss
	if _wall.rivalry or not _wall.has_boss_fight() or not boss.bounds().grow(RADIUS).has_point(at):
		return
	if ways[index].dot(at - boss.centre()) < 0:
		ways[index] = _tamed(at - boss.centre())
		_wall.hit_at = level.ticks
		Health.strike(boss, 1, at, level.hero.cast)


func _leave(index: int) -> void:
	var at := places[index]
	var is_last := places.size() == 1
	if is_last and at.y > NET_Y and ways[index].y > 0 and (_perks.spend("shield") or _wall.is_shielded()):
		ways[index] *= Vector2(1, -1)
		_wall.report(&"netted", at)
	var is_past_rival := _wall.rivalry != null and _wall.rivalry.is_passed_by(at)
	var is_spent := _wall.is_bare() and not _wall.has_boss_fight()
	if at.y < LOST_Y and not is_past_rival and not is_spent:
		return
	places.remove_at(index)
	ways.remove_at(index)
	_wall.report(&"ball-gone", at)
	if is_past_rival:
		_wall.rivalry.concede(at)
	elif is_last and not is_spent:
		_wall.lose_ball()
