## Drives round the track: as traffic that keeps to its lane, or as a rival who looks for a way through.
class_name Motorist
extends Component

const LANES: Array[float] = [-0.75, -0.25, 0.25, 0.75]
const SPIN_TICKS := 60
const ONCOMING_SHARE := 0.6
const LANE_CHANGE := 0.035
const LOOK_EVERY := 8
const LOOK_AHEAD := 96.0
## A rival fancies another lane each time that it has gone this far.
const FANCY_PIXELS := 900.0
## Further from the hero than this, nobody would see a rival swerve.
const IN_SIGHT := 520.0
## The rival at the back of the grid is this much slower than the one at the front.
const SPREAD := 0.1
## Each rival means to lead the hero by so much at first, to be caught so far through the race, and then to follow
## so far behind: for the front of the grid, and for the back. So there is somebody to pass for most of a race.
const FIRST_LEAD := Vector2(640, 200)
const CAUGHT_AT := Vector2(0.8, 0.16)
const TRAILING := Vector2(110, 620)
## They press on when short of that lead, and ease off when far beyond it, by up to these shares.
const CHASING := 0.34
const EASING := 0.12

@export var speed := 210.0
@export var races := true

## Its distance along the road, and its height in the level.
var at := Vector2.ZERO
var moved := Vector2.ZERO
## Pixels a tick, below zero if it is oncoming.
var pace := 0.0
var lane := 0.0
var wanted_lane := 0.0
var spins_until := 0
var bumps_from := 0

var _circuit: Circuit
## From 0 at the front of the grid to 1 at the back.
var _standing := 0.0


func start() -> void:
	_circuit = Circuit.of(level)
	line_up()


func restored() -> void:
	_place()


func seed_at(standing: float) -> void:
	_standing = standing


func line_up() -> void:
	at = _circuit.home_of(actor)
	lane = _circuit.lane_of(at)
	wanted_lane = lane
	moved = Vector2.ZERO
	pace = 0
	spins_until = 0
	_place()


func is_oncoming() -> bool:
	return not races and actor.part(&"oncoming") != null


func is_spinning() -> bool:
	return level.ticks < spins_until


func spin() -> void:
	spins_until = level.ticks + SPIN_TICKS


## Half the length and the depth of the ground that it covers.
func footprint() -> Vector2:
	return Vector2(clampf(actor.box.x / 2, 10, 22), 7 if actor.role == "boss" else 5)


## `serial` spreads the rivals' thinking over the ticks.
func advance(race: Race, serial: int) -> void:
	var top := speed / Play.TICKS_PER_SECOND
	var wanted := top * (_effort(race) if races else -ONCOMING_SHARE if is_oncoming() else 1.0)
	pace = move_toward(pace, wanted * (0.3 if is_spinning() else 1.0), top * 0.025)
	if races:
		if (level.ticks + serial) % LOOK_EVERY == 0 and absf(_circuit.gap(at.x, race.drive.at.x)) < IN_SIGHT:
			_find_way(race, LANES[(serial * 3 + floori((at.x + serial * 410) / FANCY_PIXELS) * 3) % LANES.size()])
		lane = move_toward(lane, wanted_lane, LANE_CHANGE)
	var before := at
	at = Vector2(at.x + pace, _circuit.y_of(at.x + pace, lane))
	moved = at - before
	_place()


func _effort(race: Race) -> float:
	var planned := lerpf(FIRST_LEAD.x, FIRST_LEAD.y, _standing)
	planned *= 1 - race.progress() / lerpf(CAUGHT_AT.x, CAUGHT_AT.y, _standing)
	var spare := at.x - race.drive.at.x - maxf(planned, -lerpf(TRAILING.x, TRAILING.y, _standing))
	var elastic := CHASING * clampf(-spare / 200, 0, 1) - EASING * clampf((spare - 450) / 600, 0, 1)
	return race.heat.rival_percent / 100.0 * (1 - SPREAD * _standing) * (1 + elastic)


## Makes for the lane that it fancies, or the nearest with nothing slower close ahead or alongside.
func _find_way(race: Race, fancied: float) -> void:
	var blocked := PackedFloat32Array()
	for other: Motorist in race.motorists:
		if other != self and _is_in_the_way(other.at.x, other.pace):
			blocked.append(other.lane)
	if _is_in_the_way(race.drive.at.x, race.drive.pace):
		blocked.append(_circuit.lane_of(race.drive.at))
	for thing: Actor in _circuit.things(at.x, at.x + LOOK_AHEAD):
		if thing.role == "hazard" and race.is_present(thing) and _is_in_the_way(thing.position.x, 0):
			blocked.append(_circuit.lane_of(thing.position))
	var least := INF
	var chosen := wanted_lane
	for each: float in LANES:
		var cost := absf(each - lane) * 0.5 + absf(each - wanted_lane) * 0.3 + absf(each - fancied)
		for taken: float in blocked:
			var is_crossed := absf(taken - lane) > 0.3 and (taken - lane) * (taken - each) < 0
			cost += 4.0 if absf(taken - each) < 0.3 or is_crossed else 0.0
		if cost < least:
			least = cost
			chosen = each
	wanted_lane = chosen


func _is_in_the_way(along: float, its_pace: float) -> bool:
	var gap := _circuit.gap(along, at.x)
	return gap > -24 and gap < 40 + maxf(0, pace - its_pace) * 26


func _place() -> void:
	actor.position = Vector2(fposmod(at.x, _circuit.lap), at.y)
