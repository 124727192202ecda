## Flies to what is worth having or shooting, by whichever way keeps clear of all that it can see coming.
extends Bot

## How far ahead it looks, in ticks and in pixels.
const HORIZON := 26.0
const SIGHT := 120.0
const QUICKEST_TICKS := 3
## It likes this much room round whatever hurts.
const MARGIN := 9.0
const HOME_DEPTH := 0.8
## With more danger than this on its best way, it sets off a bomb.
const DESPERATE := 260.0

var _level: Level
var _sortie: Sortie
var _steer: Steer
var _flyable := Rect2()
var _thinks_at := 0
## Each threat's offset from the hero, its velocity, and how near is a hit.
var _offsets := PackedVector2Array()
var _velocities := PackedVector2Array()
var _reaches := PackedFloat32Array()


func distance_left() -> float:
	var sortie := Sortie.of(play.level)
	var left := (Sortie.Leg.EXIT - sortie.leg) * 100.0 + maxi(0, sortie.last_tick() - sortie.clock) / 60.0
	if sortie.boss:
		left += sortie.boss.part(&"health").left()
	return (
		left - play.level.count(&"enemy-defeated") - play.level.count(&"collected") - play.level.count(&"hoop-passed")
	)


func _think() -> void:
	if _level != play.level:
		_arrive()
	input.hold(0)
	if _level.ticks < _thinks_at:
		return
	var interval := QUICKEST_TICKS + int(skill.reaction / 2.5)
	_thinks_at = _level.ticks + interval
	var at := _level.hero.centre()
	var pace := _steer.speed / Play.TICKS_PER_SECOND
	var goal := _goal(at, pace).clamp(_flyable.position, _flyable.end)
	var wanted := ((goal - at) / (pace * (interval + _steer.start_ticks))).limit_length(1)
	_look(at)
	input.move = wanted if random.randf() < skill.blindness else _safest(at, wanted, goal, pace)
	if random.randf() < skill.slip * 0.5:
		input.move = Compass.turn(input.move, random.randi_range(-18, 18))


func _arrive() -> void:
	_level = play.level
	_sortie = Sortie.of(_level)
	_steer = _level.hero.part(&"steer")
	_thinks_at = 0
	var air := _sortie.air
	var edge := air.half_breadth + 8
	_flyable = Rect2(air.point(56, -edge), Vector2.ZERO).expand(air.point(air.length - 12, edge))


func _goal(at: Vector2, pace: float) -> Vector2:
	var air := _sortie.air
	if _sortie.leg == Sortie.Leg.EXIT and _level.exit:
		return _level.exit.actor.centre()
	var home := air.length * HOME_DEPTH
	var goal := air.point(home, 0)
	var best := 0.0
	if _sortie.is_boss_open():
		var flight := absf(home - Flagship.STATION) / 6
		goal = air.point(home, air.lane_of(_sortie.boss.bounds_at(_level.ticks + int(flight)).get_center()))
		best = 0.01
	for wave: Wave in _sortie.active:
		var worth := _worth(wave.breed)
		for index: int in wave.healths.size():
			if not wave.is_in_view(index):
				continue
			var place := wave.places[index]
			var ahead := (place - at).dot(air.forward)
			var spot := place + wave.velocities[index] * minf(place.distance_to(at) / pace / 2, 20)
			if wave.breed.is_hostile:
				if ahead < 24:
					continue
				var depth := minf(home, air.depth_of(place) + air.shot_range * 0.9)
				spot = air.point(depth, air.lane_of(place + wave.velocities[index] * minf(ahead, air.shot_range) / 8))
			elif air.depth_of(spot) < air.length * 0.4:
				spot = air.point(air.length * 0.6, air.lane_of(spot))
			var appeal := worth / (30 + spot.distance_to(at) + absf(ahead) * 0.25)
			if appeal > best:
				best = appeal
				goal = spot
	return goal


func _worth(breed: Breed) -> float:
	var exit := _level.exit
	var needed := 3.0 if exit and not exit.is_open() and breed.counts_for(exit.needs) else 1.0
	if breed.event in [&"prize-found", &"boosted"]:
		return 8.0
	return needed * (0.2 if breed.event == &"obstacle-broken" else 1.0)


func _look(at: Vector2) -> void:
	_offsets.clear()
	_velocities.clear()
	_reaches.clear()
	var own := _level.hero.box.x / 2
	var crowd := _level.crowd
	for index: int in crowd.size():
		if crowd.positions[index].distance_to(at) < SIGHT:
			_note(crowd.positions[index] - at, crowd.velocities[index], (crowd.radii[index] + own) * 1.4)
	for wave: Wave in _sortie.active:
		if wave.breed.is_hostile:
			for index: int in wave.healths.size():
				if wave.healths[index] > 0 and wave.places[index].distance_to(at) < SIGHT:
					_note(wave.places[index] - at, wave.velocities[index], wave.breed.radius + own)
	if _sortie.leg == Sortie.Leg.BOSS:
		_note_boss(at, _sortie.boss, own)


## All of the lane that a boss is about to ram is as bad as the boss.
func _note_boss(at: Vector2, boss: Actor, own: float) -> void:
	var reach := boss.box.length() / 2 + own
	_note(boss.centre() - at, boss.velocity, reach)
	if boss.route.is_ramming():
		var air := _sortie.air
		for shift: float in [-40.0, 0.0, 40.0]:
			_note(air.point(air.depth_of(at) + shift, air.lane_of(boss.centre())) - at, Vector2.ZERO, reach)


func _note(offset: Vector2, velocity: Vector2, reach: float) -> void:
	_offsets.append(offset)
	_velocities.append(velocity)
	_reaches.append(reach)


func _safest(at: Vector2, wanted: Vector2, goal: Vector2, pace: float) -> Vector2:
	var to_goal := ((goal - at) / HORIZON).limit_length(pace)
	if _danger(wanted * pace) == 0 and _danger(to_goal) == 0:
		return wanted
	var best := Vector2.ZERO
	var least := INF
	var danger_of_best := 0.0
	for choice: int in 18:
		var move := Compass.way(choice * 9) * (1.0 if choice < 8 else 0.45)
		if choice >= 16:
			move = to_goal / pace if choice == 16 else Vector2.ZERO
		var end := (at + move * pace * HORIZON).clamp(_flyable.position, _flyable.end)
		var danger := _danger((end - at) / HORIZON)
		var cost := danger + end.distance_to(goal) * 0.08
		if cost < least:
			least = cost
			danger_of_best = danger
			best = (end - at) / HORIZON / pace
	if danger_of_best > DESPERATE and _level.ticks >= _level.hero.part(&"health").safe_until:
		input.hold(InputRecord.SPECIAL)
	return best


## Grows with how near and how soon each threat would pass a hero flying at this velocity.
func _danger(velocity: Vector2) -> float:
	var danger := 0.0
	for index: int in _offsets.size():
		var closing := _velocities[index] - velocity
		var offset := _offsets[index]
		var soonest := clampf(-offset.dot(closing) / (closing.length_squared() + 0.0001), 2, HORIZON)
		var gap := (offset + closing * soonest).length() - _reaches[index]
		if gap < MARGIN:
			danger += ((MARGIN - gap) * 2 + (100 if gap < 0 else 0)) * 24 / (soonest + 6)
	return danger
