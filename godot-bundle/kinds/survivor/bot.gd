## Plays a survivor game: it weighs nine moves against what will be where, and takes cards towards an evolution.
extends Bot

const Trail := preload("res://kinds/survivor/trail.gd")

const THINK_TICKS := 4
const PATIENCE_TICKS := 120
const BREAK_OUT_TICKS := 26
const FENCE_FEAR := 190.0
const CHOOSE_TICKS := 24
## The stretch of ticks ahead over which each move is judged.
const SOON := 5.0
const LATER := 20.0
const SIGHT := 64.0
const SHOT_SIGHT := 80.0
## Beyond touching, a threat is felt this far off.
const MARGIN := 15.0
const BOOST_WORTH: Dictionary[String, float] = {
	"twin": 7.0, "might": 6.0, "haste": 5.5, "mending": 5.0, "reach": 4.5, "vigour": 4.5, "magnet": 4.0
}

var _level: Level
var _run: HordeRun
var _trail: Trail
var _ways := Patterns.ring(Vector2.RIGHT, 8) + PackedVector2Array([Vector2.ZERO])
var _thinks_at := 0
var _goal := Vector2.ZERO
var _goal_until := 0
var _anchor := Vector2.ZERO
var _anchored_at := 0
## For each threat: where it is from the hero, how it moves, and how near it must come to hurt.
var _offsets := PackedVector2Array()
var _velocities := PackedVector2Array()
var _reaches := PackedFloat32Array()


func distance_left() -> float:
	var level := play.level
	var run := HordeRun.of(level)
	if run.onslaught.is_over:
		return level.hero.position.distance_to(level.exit.actor.position) / 10_000
	var boss: Health = run.boss.actor.part(&"health") if run.boss else null
	var task := maxi(0, level.exit.count - level.exit.done()) + (boss.left() if boss else 0)
	return 1 + run.onslaught.seconds_left() + task


func _think() -> void:
	if _level != play.level:
		_level = play.level
		_run = HordeRun.of(_level)
		_trail = Trail.new(_level)
		_thinks_at = 0
		_goal_until = 0
	input.choice = -1
	if play.is_choosing():
		if _run.draft.shown_ticks >= CHOOSE_TICKS:
			input.choice = _best_card()
	elif _level.ticks >= _thinks_at:
		_thinks_at = _level.ticks + THINK_TICKS + (int(skill.reaction) >> 1)
		_steer()


func _steer() -> void:
	var hero := _level.hero
	if _level.ticks >= _goal_until or hero.position.distance_to(_goal) < 10:
		_goal = _choose_goal()
		_goal_until = _level.ticks + 30
	_mind_standstill()
	var wanted := (_trail.waypoint(hero.position, _goal) - hero.position).limit_length(8) / 8
	_see_threats(random.randf() < skill.blindness)
	var steer: Steer = hero.part(&"steer")
	var pace := steer.speed * steer.haste / Play.TICKS_PER_SECOND
	var health: Health = hero.part(&"health")
	# Just after a hit is the time to break out.
	var caution := 0.1 if health and health.safe_until - _level.ticks > BREAK_OUT_TICKS else 1.0
	wanted += _from_fence(hero.position) * minf(_reaches.size(), 5) * 0.9
	var least := INF
	var danger := 0.0
	var best := Vector2.ZERO
	for way: Vector2 in _ways:
		var risk := _risk(way * pace, caution)
		var cost := risk - way.dot(wanted) - 0.15 * way.dot(input.move)
		if cost < least:
			least = cost
			danger = risk
			best = way
	# A slip is a key that is held too long.
	if random.randf() >= skill.slip:
		input.move = best
	input.hold(InputRecord.DASH if danger > 12 and hero.part(&"dash") and input.held == 0 else 0)


## Held up by a corner or a hazard, it tries somewhere else for a moment.
func _mind_standstill() -> void:
	var feet := _level.hero.position
	if feet.distance_to(_anchor) > 20:
		_anchor = feet
		_anchored_at = _level.ticks
	elif _level.ticks - _anchored_at > PATIENCE_TICKS:
		_anchored_at = _level.ticks
		_goal = _run.firm_ground(feet + _ways[random.randi_range(0, 7)] * 60)
		_goal_until = _level.ticks + 40


## Points inward, the more the nearer the fence, where a horde would corner it.
func _from_fence(feet: Vector2) -> Vector2:
	var inner := Rect2(Vector2.ZERO, _level.grid.size()).grow(-FENCE_FEAR)
	return (feet.clamp(inner.position, inner.end.max(inner.position)) - feet) / FENCE_FEAR * 2


func _risk(wanted_step: Vector2, caution: float) -> float:
	var feet := _level.hero.position
	var step := wanted_step
	var half_body := _level.hero.box / 2
	var risk := 0.0
	if not Steer.fits(_level.grid, feet + step * 4):
		step = Vector2.ZERO
		risk = 2
	elif not Steer.fits(_level.grid, feet + step * LATER):
		step *= 0.5
	var stride := step * (_thinks_at - _level.ticks + 3)
	if _trail.hurts(feet + stride / 2) or _trail.hurts(feet + stride):
		risk += 30
	for index: int in _reaches.size():
		var drift := _velocities[index] - step
		var nearest_in := clampf(-_offsets[index].dot(drift) / (drift.length_squared() + 0.001), SOON, LATER)
		var apart := (_offsets[index] + drift * nearest_in).abs() - half_body
		var gap := maxf(apart.x, apart.y) - _reaches[index] + nearest_in * 0.2
		if gap < MARGIN:
			var closeness := 1 - gap / MARGIN
			risk += closeness * closeness * closeness * 12 * caution
	return risk


func _see_threats(is_blind: bool) -> void:
	_offsets.clear()
	_velocities.clear()
	_reaches.clear()
	if is_blind:
		return
	var crowd := _level.crowd
	var centre := _level.hero.centre()
	for row: int in crowd.size():
		if (
			crowd.hostile[row]
			and centre.distance_to(crowd.positions[row]) < (SIGHT if crowd.turns[row] else SHOT_SIGHT)
		):
			_add_threat(crowd.positions[row], crowd.velocities[row], crowd.radii[row])
	var boss := _run.boss
	if boss and not boss.actor.gone:
		for along: int in 7 if boss.is_lunging() else 1:
			var at := boss.actor.centre() + boss.lunge_way * along * 25
			_add_threat(at, Vector2.ZERO, maxf(boss.actor.box.x, boss.actor.box.y) / 2 + 2)
	if _run.horde.coming == "stampede" or _run.horde.is_lane_busy():
		var nearest := _run.horde.through + (centre - _run.horde.through).project(_run.horde.way)
		for along: int in range(-1, 2):
			_add_threat(nearest + _run.horde.way * along * 24, Vector2.ZERO, HordeFormations.LANE_HALF_WIDTH / 2)


func _add_threat(at: Vector2, velocity: Vector2, reach: float) -> void:
	_offsets.append(at - _level.hero.centre())
	_velocities.append(velocity)
	_reaches.append(reach)


func _choose_goal() -> Vector2:
	if _run.onslaught.is_over:
		return _level.exit.actor.position
	var feet := _level.hero.position
	var health: Health = _level.hero.part(&"health")
	var spoils := _run.spoils
	var goal := _level.hero.home()
	var least := INF
	for index: int in spoils.lying.size():
		var cost := feet.distance_to(spoils.places[index])
		if spoils.lying[index] == HordeSpoils.HEART:
			cost = cost / 6 if health and health.lost > 1 else INF
		elif spoils.lying[index] in HordeSpoils.SPECIAL:
			cost /= 4
		cost /= 1 + minf(spoils.heaps[index] - 1, 20) * 0.1
		if cost < least:
			least = cost
			goal = spoils.places[index] + Vector2(0, 4)
	if _run.boss and not _run.boss.actor.gone and least > 40:
		return _run.firm_ground(_run.boss.at.move_toward(feet, 66))
	if least > 200:
		for row: int in _level.crowd.chasers_within(feet, 200):
			return _run.firm_ground(_level.crowd.positions[row].move_toward(feet, 36))
	return goal


func _best_card() -> int:
	var offer := _run.draft.offer
	if random.randf() < skill.blindness * 2:
		return random.randi_range(0, offer.size() - 1)
	var best := 0
	for index: int in offer.size():
		if _worth(offer[index]) > _worth(offer[best]):
			best = index
	return best


func _worth(card: String) -> float:
	var arsenal := _run.arsenal
	if HordeCards.WEAPONS.has(card):
		return 6.5 + arsenal.rank(card) * (2.0 if arsenal.can_evolve(card) else 0.4)
	var is_awaited := arsenal.rank(card) == 0 and arsenal.rank(HordeCards.weapon_for(card)) >= 3
	return 9.0 if is_awaited else BOOST_WORTH.get(card, 2.0 * int(HordeCards.BOOSTS.has(card)))
