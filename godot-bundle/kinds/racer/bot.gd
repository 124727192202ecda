## Weighs each line across the road by what it would meet there, steers for the best, and boosts when that is clear.
extends Bot

const LINES := 15
const WIDEST := 0.92
const SIGHT := 330.0
const FORESIGHT_TICKS := 70.0
const THINK_TICKS := 3
## How much each counts against a line, or below zero for it.
const CRASH := 60.0
const BUMP := 8.0
const EFFECTS: Dictionary[String, float] = {
	"boost": -5.0, "ramp": -3.0, "oil": 12.0, "shield": -2.0, "magnet": -2.0, "heart": -2.0
}
const PICKUP := -1.0
const NEEDED_PICKUP := -5.0
const BRAKING_DANGER := 30.0
const LAG_TICKS := 2.0
const MARGIN := 4.0

var _lane := 0.0
var _thinks_at := 0
## What the chosen line would run into, the nearer the more.
var _danger := 0.0
## The error of a clumsy hand, as a share of full lock.
var _wobble := 0.0
var _level: Level


## One thing in sight: when it is reached and left behind, its lane, how wide that is, and what it counts.
class Sight:
	extends RefCounted
	var from: float
	var to: float
	var lane: float
	var width: float
	var weight: float


func distance_left() -> float:
	var race := Race.running(play.level)
	var exit := play.level.exit
	var to_go := maxf(0, race.line() + race.laps * race.circuit.lap - race.drive.at.x)
	return to_go + maxi(0, exit.count - exit.done())


func _think() -> void:
	var race := Race.running(play.level)
	var drive := race.drive
	if _level != play.level:
		_level = play.level
		_thinks_at = 0
	if race.leg != Race.RACING:
		input.move = Vector2.DOWN
		input.hold(0)
		return
	if _level.ticks >= _thinks_at:
		_thinks_at = _level.ticks + THINK_TICKS + int(skill.reaction)
		_wobble = random.randf_range(-0.9, 0.9) if random.randf() < skill.slip * 1.5 else 0.0
		_choose(race, _look(race, random.randf() < skill.blindness))
	var circuit := race.circuit
	var is_slippery := drive.is_skidding() or circuit.surface(drive.at.x) == "ice"
	var bend := circuit.slope(drive.at.x + drive.pace * 3) * drive.pace * (1 - drive.guide_percent / 100.0)
	var error := circuit.y_of(drive.at.x, _lane) - drive.at.y
	var wheel := (bend + error / (12 if is_slippery else 4)) / drive.lock() + _wobble
	input.move = Vector2(-1 if _danger > BRAKING_DANGER else 0, clampf(wheel, -1, 1))
	input.hold((InputRecord.JUMP if _danger < 0.5 and not drive.is_off_road() else 0) | InputRecord.ACTION)


func _look(race: Race, is_blind: bool) -> Array[Sight]:
	var sights: Array[Sight] = []
	var along := race.drive.at.x
	for motorist: Motorist in [] if is_blind else race.motorists:
		var harm := motorist.actor.part(&"harm")
		var weight := CRASH if harm and harm.damage > 0 else BUMP
		_note(sights, race, motorist.at, motorist.pace, motorist.footprint(), weight)
	for thing: Actor in race.circuit.things(along - 20, along + SIGHT):
		var weight := _weight_of(thing)
		if race.is_present(thing) and not (is_blind and weight > 0):
			_note(sights, race, thing.position, 0, Encounters.footprint_of(thing), weight)
	return sights


func _weight_of(thing: Actor) -> float:
	if thing.role == "pickup":
		return PICKUP if _level.exit.is_open() else NEEDED_PICKUP
	return CRASH if thing.role == "hazard" else EFFECTS[thing.part(&"roadFeature").effect]


func _note(sights: Array[Sight], race: Race, at: Vector2, pace: float, footprint: Vector2, weight: float) -> void:
	var gap := race.circuit.gap(at.x, race.drive.at.x)
	var reach := Encounters.HERO + footprint + Vector2.ONE * (MARGIN if weight > 0 else -MARGIN)
	if gap < -reach.x or gap > SIGHT:
		return
	var closing := maxf(0.3, maxf(race.drive.pace, race.drive.top() * 0.8) - pace)
	var sight := Sight.new()
	# Allowing for a boost on the way, and for the time that the wheel takes to bite.
	var hurry := race.drive.top() * 0.25 if weight > 0 else 0.0
	sight.from = maxf(0, (gap - reach.x) / (closing + hurry) - LAG_TICKS)
	sight.to = minf((gap + reach.x) / closing, sight.from + 40)
	sight.lane = race.circuit.lane_of(at)
	sight.width = reach.y / race.circuit.section(race.drive.at.x + sight.from * race.drive.pace).y
	sight.weight = weight / (1 + sight.from / 14)
	if sight.from < FORESIGHT_TICKS:
		sights.append(sight)


func _choose(race: Race, sights: Array[Sight]) -> void:
	var drive := race.drive
	var now := race.circuit.lane_of(drive.at)
	var half := race.circuit.section(drive.at.x).y
	var bend := race.circuit.slope(drive.at.x + 40) * drive.pace * (1 - drive.guide_percent / 100.0)
	var agility := 0.35 if race.circuit.surface(drive.at.x) == "ice" else 0.7
	var least := INF
	var last := _lane
	for line: int in LINES:
		var lane := WIDEST * (2.0 * line / (LINES - 1) - 1)
		var rate := maxf(0.2, drive.lock() - bend * signf(lane - now)) * agility / half
		var cost := absf(lane - last) * 0.25 + absf(lane) * 0.1
		var danger := 0.0
		for sight: Sight in sights:
			var first := move_toward(now, lane, rate * sight.from) - sight.lane
			var second := move_toward(now, lane, rate * sight.to) - sight.lane
			var miss := 0.0 if first * second < 0 else minf(absf(first), absf(second))
			if miss < sight.width:
				var counted := sight.weight * (1.5 - miss / sight.width)
				cost += counted
				danger += maxf(0, counted)
		if cost < least:
			least = cost
			_lane = lane
			_danger = danger
