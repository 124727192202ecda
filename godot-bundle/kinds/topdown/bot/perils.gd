## Weighs the ways that the bot could go against all that can be seen to hurt in the next half second.
class_name Perils
extends RefCounted

const HORIZON := 26.0
const NEAR := 110.0
const HERO_RADIUS := 9.0
const MOMENTS: Array[int] = [3, 8, 14, 20]
const CORNERED_RISK := 9.0

## Even the safest way is likely to hurt.
var is_cornered := false

var _level: Level
var _pace := 0.0
## Shots and bodies, as discs that keep their course.
var _places := PackedVector2Array()
var _velocities := PackedVector2Array()
var _radii := PackedFloat32Array()
## Attacks that are being shown: each a lane's ends, half its width, and the ticks until it hurts.
var _lanes: Array[Array] = []
var _traps: Array[Actor] = []


func _init(level: Level) -> void:
	_level = level


func safest(wanted: Vector2) -> Vector2:
	_look()
	is_cornered = false
	var best := wanted
	var risk := _risk(wanted)
	if risk == 0:
		return wanted
	var least := risk
	for index: int in 13:
		var way := Compass.way(index * 6) if index < 12 else Vector2.ZERO
		var detour := way.distance_to(wanted) * 0.4
		var free := _free_ticks(way) if detour < least else 0.0
		if free < 4:
			continue
		# Running towards a wall leaves nowhere to go next.
		var cost := _risk(way) + detour + (1 - free / HORIZON) * 2
		if cost < least:
			least = cost
			best = way
	is_cornered = least > CORNERED_RISK
	return best


## The way to dash, or zero if no dash would end in the clear.
func escape(dash: Component) -> Vector2:
	var hero := _level.hero
	var best := Vector2.ZERO
	var most := 0.0
	for index: int in 12:
		var way := Compass.way(index * 6)
		var length: float = dash.speed / Play.TICKS_PER_SECOND * dash.dash_ticks
		var feet := hero.position + way * minf(length, _free_ticks(way) * _pace * 1.15)
		var room := 40.0
		for ticks: int in [dash.dash_ticks + 3, dash.dash_ticks + 12]:
			for other: int in _places.size():
				var at := _places[other] + _velocities[other] * ticks
				room = minf(room, at.distance_to(feet - Vector2(0, hero.box.y / 2)) - _radii[other])
		for lane: Array in _lanes:
			room = minf(room, -_depth_in(lane, feet) + (20 if lane[3] < dash.dash_ticks else 0))
		for trap: Actor in _traps:
			room -= _trap_risk(trap, feet, 8) * 10
		if room > most:
			most = room
			best = way
	return best


func _look() -> void:
	var hero := _level.hero
	var steer: Steer = hero.part(&"steer")
	_pace = steer.speed * steer.haste / Play.TICKS_PER_SECOND
	_places.clear()
	_velocities.clear()
	_radii.clear()
	_lanes.clear()
	_traps.clear()
	var crowd := _level.crowd
	for index: int in crowd.size():
		if crowd.hostile[index] and crowd.positions[index].distance_to(hero.position) < NEAR:
			_add(crowd.positions[index], crowd.velocities[index], crowd.radii[index] + 2)
	for actor: Actor in _level.awake:
		if actor.gone or actor.role == "pickup":
			continue
		if actor.route is Foe:
			_look_at(actor.route)
		elif (actor.part(&"harm") or actor.part(&"spikeTrap")) and actor.bounds().grow(60).has_point(hero.position):
			_traps.append(actor)
	var room := Dungeon.of(_level).current
	var ordeal: Ordeal = room.actor.part(&"ordeal")
	if ordeal and ordeal.falls_at > _level.ticks:
		_lanes.append([ordeal.falls_on, ordeal.falls_on, Ordeal.BLOW_RADIUS, ordeal.falls_at - _level.ticks])


func _look_at(foe: Foe) -> void:
	var actor := foe.actor
	var lane := foe.threat()
	if lane:
		var is_running: bool = foe.step == Foe.Step.STRIKE and lane[0] != lane[1]
		_lanes.append(lane + [8 if is_running else foe.ticks_to_blow()])
	var is_spent := foe.step == Foe.Step.REST and foe.until - _level.ticks > HORIZON
	if foe.to_hero().length() < NEAR and not foe.is_away() and not (is_spent and actor.is_harmless(_level.ticks)):
		var velocity := actor.velocity if _level.ticks >= foe.knocked_until else Vector2.ZERO
		_add(actor.centre(), velocity, maxf(actor.box.x, actor.box.y) * 0.62)


func _add(at: Vector2, velocity: Vector2, radius: float) -> void:
	_places.append(at)
	_velocities.append(velocity)
	_radii.append(radius + HERO_RADIUS)


func _free_ticks(way: Vector2) -> float:
	for ticks: int in range(3, int(HORIZON) + 4, 4):
		if not Steer.fits(_level.grid, _level.hero.position + way * _pace * ticks):
			return ticks - 3
	return HORIZON


func _risk(way: Vector2) -> float:
	if _places.is_empty() and _lanes.is_empty() and _traps.is_empty():
		return 0
	var hero := _level.hero
	var free := _free_ticks(way)
	var velocity := way * _pace
	var risk := 0.0
	for index: int in _places.size():
		var apart := _places[index] - hero.centre()
		var closing := _velocities[index] - velocity
		# A body can be stopped short of, so only the next few steps towards it count.
		var ahead := minf(free, HORIZON if _velocities[index].length_squared() > 0.9 else 9.0)
		var soonest := clampf(-apart.dot(closing) / maxf(closing.length_squared(), 0.01), minf(2, ahead), ahead)
		var depth := _radii[index] - (apart + closing * soonest).length()
		if free < HORIZON and depth <= 0:
			apart += closing * free
			var later := -apart.dot(_velocities[index]) / maxf(_velocities[index].length_squared(), 0.01)
			soonest = free + clampf(later, 0, 12)
			depth = _radii[index] - (apart + _velocities[index] * (soonest - free)).length()
		if depth > 0:
			risk += (4 + depth) * (1.3 - minf(soonest, HORIZON) / HORIZON)
	for lane: Array in _lanes:
		var ticks: float = maxf(lane[3], 4)
		var depth := _depth_in(lane, hero.position + velocity * minf(free, ticks))
		if lane[0] != lane[1]:
			depth = maxf(depth, _depth_in(lane, hero.position + velocity * minf(free, ticks + 12)))
		if depth > 0:
			risk += (3 + depth * 0.5) * (1.0 if ticks < 14 else 0.5)
	for trap: Actor in _traps:
		for moment: int in MOMENTS:
			risk += _trap_risk(trap, hero.position + velocity * minf(free, moment), moment)
	return risk


func _depth_in(lane: Array, feet: Vector2) -> float:
	return lane[2] + HERO_RADIUS + 3 - feet.distance_to(Geometry2D.get_closest_point_to_segment(feet, lane[0], lane[1]))


func _trap_risk(trap: Actor, feet: Vector2, moment: int) -> float:
	var spikes: SpikeTrap = trap.part(&"spikeTrap")
	var tick := _level.ticks + moment
	if spikes:
		var is_up := spikes.is_up(tick) or spikes.is_up(tick + 6)
		return 4.0 if is_up and trap.bounds().grow(2).has_point(feet - Vector2(0, 4)) else 0.0
	if not trap.route and moment > 8:
		return 0
	var box := _level.hero.box
	var body := Rect2(feet - Vector2(box.x / 2, box.y), box).grow(5 if trap.route else 2)
	return 8.0 if body.intersects(trap.bounds_at(tick)) else 0.0
