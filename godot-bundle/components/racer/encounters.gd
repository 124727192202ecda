## What comes of the hero meeting others and things on the road. It keeps no state of its own.
class_name Encounters
extends RefCounted

## Half the length and the depth of the ground that each covers.
const HERO := Vector2(10, 5)
const HAZARD := Vector2(5, 4)
const PICKUP := Vector2(9, 11)
const FEATURE := Vector2(12, 9)
const OIL := Vector2(6, 5)
const MAGNET := Vector2(24, 90)
## Passing within this of a crash is a near miss.
const NEAR := 11.0
const NEAR_MISS_SCORE := 30
const SLIPSTREAM := Vector2(96, 12)
const CRASH_SHARE := 0.3
const BUMP_TICKS := 18
## In bursts: for each pickup, each near miss, and each tick in a slipstream.
const PICKUP_FILL := 0.12
const NEAR_MISS_FILL := 0.3
const SLIPSTREAM_FILL := 0.008

var _race: Race
var _level: Level
var _drive: Drive
var _perks: Perks


func _init(race: Race) -> void:
	_race = race
	_level = race.level
	_drive = race.drive
	_perks = _level.hero.part(&"perks")


static func footprint_of(thing: Actor) -> Vector2:
	var feature: RoadFeature = thing.part(&"roadFeature")
	if feature:
		return OIL if feature.effect == "oil" else FEATURE
	return HAZARD if thing.role == "hazard" else PICKUP


func tick() -> void:
	_drive.is_sheltered = false
	for motorist: Motorist in _race.motorists:
		var gap := _race.circuit.gap(motorist.at.x, _drive.at.x)
		if gap > -40 and gap < SLIPSTREAM.x and not motorist.is_spinning():
			_meet(motorist, _race.circuit.offset(motorist.at, _drive.at))
	if _drive.is_sheltered:
		_fill(SLIPSTREAM_FILL)
		_race.chain.keep()
	for thing: Actor in _race.circuit.things(_drive.at.x - 36, _drive.at.x + 36):
		if _race.is_present(thing):
			_reach(thing, _race.circuit.offset(thing.position, _drive.at))


func _meet(motorist: Motorist, away: Vector2) -> void:
	var reach := HERO + motorist.footprint()
	if absf(away.x) < reach.x and absf(away.y) < reach.y and not _drive.is_airborne():
		if _crash(motorist.actor):
			motorist.spin()
		elif motorist.races:
			_bump(motorist, away)
	elif away.x > 0 and motorist.pace > 0 and _drive.pace > _drive.top() * 0.6:
		_drive.is_sheltered = _drive.is_sheltered or absf(away.y) < SLIPSTREAM.y
	elif not motorist.races:
		_pass(motorist.actor, away, _drive.moved.x - motorist.moved.x, reach.y)


func _reach(thing: Actor, away: Vector2) -> void:
	var is_pickup := thing.role == "pickup"
	var is_drawn := is_pickup and _perks and _perks.has("magnet")
	var reach := HERO + (MAGNET if is_drawn else footprint_of(thing))
	var is_touched := absf(away.x) < reach.x and absf(away.y) < reach.y
	if is_pickup:
		if is_touched:
			_collect(thing)
	elif not is_touched or _drive.is_airborne():
		if thing.role == "hazard":
			_pass(thing, away, _drive.moved.x, reach.y)
	elif thing.part(&"roadFeature"):
		thing.part(&"roadFeature").act_on(_drive)
	elif _crash(thing):
		thing.gone = true
		_race.report(&"smashed", thing.position, 0, thing.cast)


func _collect(pickup: Actor) -> void:
	var collectible: Collectible = pickup.part(&"collectible")
	pickup.gone = true
	_fill(PICKUP_FILL)
	_race.reward(&"collected", pickup.centre(), collectible.score if collectible else 0)


## It counts in the one tick in which the hero draws level.
func _pass(other: Actor, away: Vector2, closing: float, depth: float) -> void:
	if away.x <= 0 and away.x > -closing and absf(away.y) < depth + NEAR and not _is_hero_safe():
		_fill(NEAR_MISS_FILL)
		_race.reward(&"near-miss", other.centre(), NEAR_MISS_SCORE)


## Returns whether there was a crash.
func _crash(other: Actor) -> bool:
	var harm := other.part(&"harm")
	if not harm or harm.damage == 0 or _is_hero_safe() or _level.hero.gone:
		return false
	var shielded := _level.count(&"shielded")
	Health.strike(_level.hero, harm.damage, other.position, other.cast)
	if _level.count(&"shielded") == shielded:
		_drive.pace *= 0.0 if _level.hero.gone else CRASH_SHARE
		_drive.boost_until = 0
		_race.chain.snap()
	return true


## The two are knocked apart, and whoever ran into the other loses speed.
func _bump(rival: Motorist, away: Vector2) -> void:
	if _level.ticks < rival.bumps_from:
		return
	rival.bumps_from = _level.ticks + BUMP_TICKS
	var side := 1.0 if away.y > 0 else -1.0
	_drive.sway = -side * _drive.lock()
	rival.wanted_lane = clampf(rival.lane + side * 0.5, -0.9, 0.9)
	if away.x > HERO.x:
		_drive.pace = minf(_drive.pace, rival.pace * 0.9)
	else:
		rival.pace = minf(rival.pace, maxf(_drive.pace, rival.pace * 0.7) * 0.9)
	_race.report(&"bumped", _level.hero.position + away / 2 - Vector2(0, 8))


func _fill(bursts: float) -> void:
	var nitro: Nitro = _level.hero.part(&"nitro")
	if nitro:
		nitro.fill(bursts)


func _is_hero_safe() -> bool:
	var health: Health = _level.hero.part(&"health")
	return health != null and _level.ticks < health.safe_until
