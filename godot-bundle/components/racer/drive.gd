## Speeds along the road by itself, steered and braked by the player.
class_name Drive
extends Component

const PAD_TICKS := 50
const PAD_SHARE := 1.4
const LEAP_TICKS := 44
const LEAP_HEIGHT := 30.0
const SKID_TICKS := 36
## Each of these is a share of top speed: first those that are kept, then those gained or lost in a tick.
const BRAKED := 0.4
const SCRAPING := 0.45
const SKIDDING := 0.72
const SLIPSTREAM := 1.07
const PULL := 0.014
const BOOST_PULL := 0.06
const DRAG := 0.025
const GRIP := 0.15
const ICE_GRIP := 0.2

@export var speed := 230.0
@export var steer_percent := 68
@export var grip_percent := 100
@export var verge_percent := 55
@export var guide_percent := 0

## Its distance along the road, and its height in the level.
var at := Vector2.ZERO
## Pixels a tick: along the road, across it by steering, and all told in the last tick.
var pace := 0.0
var sway := 0.0
var moved := Vector2.ZERO
var boost_until := 0
var boost_share := 1.0
var lands_at := 0
var skids_until := 0
var is_braking := false
var is_scraping := false
var is_sheltered := false

var _circuit: Circuit


func start() -> void:
	_circuit = Circuit.of(level)
	line_up()


func restored() -> void:
	_place()


func line_up() -> void:
	put(_circuit.home_of(actor))
	pace = 0
	sway = 0
	boost_until = 0
	lands_at = 0
	skids_until = 0


## On the road, as near to a point as it goes.
func put(point: Vector2) -> void:
	at = Vector2(point.x, clampf(point.y, _circuit.y_of(point.x, -1), _circuit.y_of(point.x, 1)))
	moved = Vector2.ZERO
	_place()


func top() -> float:
	return speed / Play.TICKS_PER_SECOND


## Pixels a tick across the road, at full lock.
func lock() -> float:
	return maxf(top() * 0.8, pace) * steer_percent / 100


func is_boosting() -> bool:
	return level.ticks < boost_until


func is_airborne() -> bool:
	return level.ticks < lands_at


func is_skidding() -> bool:
	return level.ticks < skids_until


func is_off_road() -> bool:
	return absf(_circuit.lane_of(at)) > 1.06 and not is_airborne()


func boost(ticks: int, share: float) -> void:
	boost_share = maxf(share, boost_share) if is_boosting() else share
	boost_until = maxi(boost_until, level.ticks + ticks)


func leap() -> void:
	lands_at = level.ticks + LEAP_TICKS
	boost(LEAP_TICKS, 1.25)


func skid() -> void:
	skids_until = level.ticks + SKID_TICKS
	boost_until = 0
	actor.announce(&"skidded")


func lift() -> float:
	var left := maxf(0, float(lands_at - level.ticks) / LEAP_TICKS)
	return 4 * left * (1 - left) * LEAP_HEIGHT


func tick(input: InputRecord) -> void:
	var race := Race.running(level)
	if not race.is_under_way():
		return
	var is_coasting := race.leg == Race.FINISHED
	var wheel := -_circuit.lane_of(at) * 0.3 if is_coasting else clampf(input.move.y, -1, 1)
	is_braking = input.move.x < -0.6
	var limit := top() * _share_allowed()
	var pull := DRAG if pace > limit else BOOST_PULL if is_boosting() else PULL
	pace = move_toward(pace, limit, top() * pull)
	sway = move_toward(sway, wheel * lock(), top() * _grip())
	var guide := 1.0 if is_coasting else guide_percent / 100.0
	var before := at
	at += Vector2(pace, sway + _circuit.slope(at.x) * pace * guide)
	_keep_within_barriers()
	moved = at - before
	_place()
	if level.ticks == lands_at:
		actor.announce(&"landed")


func _share_allowed() -> float:
	var share := boost_share if is_boosting() else SLIPSTREAM if is_sheltered else 1.0
	if is_off_road():
		share *= verge_percent / 100.0
	if is_scraping:
		share = minf(share, maxf(SCRAPING, verge_percent / 100.0 - 0.1))
	if is_skidding():
		share = minf(share, SKIDDING)
	return minf(share, BRAKED) if is_braking else share


func _grip() -> float:
	var is_slippery := is_skidding() or _circuit.surface(at.x) == "ice"
	return GRIP * grip_percent / 100 * (ICE_GRIP if is_slippery else 1.0)


func _keep_within_barriers() -> void:
	var here := _circuit.section(at.x)
	var room := here.y + here.z
	var was_scraping := is_scraping
	is_scraping = absf(at.y - here.x) >= room
	if is_scraping:
		at.y = clampf(at.y, here.x - room, here.x + room)
		if not was_scraping:
			actor.announce(&"scraped")


func _place() -> void:
	actor.grounded = not is_airborne()
	actor.position = Vector2(fposmod(at.x, _circuit.lap), at.y)
