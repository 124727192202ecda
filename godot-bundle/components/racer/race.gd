## Runs one race: the countdown, the laps, the places and the finish. Its actor stands on the line.
class_name Race
extends Referee

## The legs of a race. The lights wait for the player's first touch, so standing still never wins.
enum { READY, COUNTDOWN, RACING, FINISHED }

const LIGHT_TICKS := 32
const LIGHTS := 3
## A second try starts with fewer lights to go.
const RETRY_LIGHTS := 2
const LAP_SCORE := 200
const OVERTAKE_SCORE := 100
const PLACE_SCORE := 1500
const STAR_SHARE := 0.5

@export var laps := 3
@export var top_places := 3
@export var clock_percent := 140
@export var width_percent := 100

## An `int`, since a variable typed as an enum is left out of snapshots.
var leg: int = READY
var countdown := LIGHTS * LIGHT_TICKS
## Ticks since the start.
var clock := 0
var laps_done := 0
## A race goes on for another lap while its exit's task is not done.
var extra_laps := 0
var place := 1
var best_place := 1
## Why the last try failed, as the name of a text, until the next one starts.
var failure := ""

var circuit: Circuit
var drive: Drive
var chain: Chain
var heat: Component
var motorists: Array[Motorist] = []
var rivals: Array[Motorist] = []
var champion: Motorist
var encounters: Encounters
var aim: RaceAim

var _pickups := 0


static func running(in_level: Level) -> Race:
	return in_level.judge


func start() -> void:
	super()
	circuit = Circuit.of(level)
	drive = level.hero.part(&"drive")
	chain = actor.part(&"chain")
	heat = actor.part(&"heat")
	encounters = Encounters.new(self)
	aim = RaceAim.new(self)
	for other: Actor in level.actors:
		_pickups += int(other.role == "pickup")
		if other.part(&"motorist"):
			motorists.append(other.part(&"motorist"))
		if other.role == "boss":
			champion = other.part(&"motorist")
	rivals.assign(motorists.filter(func(motorist: Motorist) -> bool: return motorist.races))
	rivals.sort_custom(func(one: Motorist, other: Motorist) -> bool: return one.actor.home().x > other.actor.home().x)
	for index: int in rivals.size():
		rivals[index].seed_at(float(index) / maxi(1, rivals.size() - 1))
	place = rivals.size() + 1
	best_place = place
	level.keep_awake([actor])


func tick(input: InputRecord) -> void:
	if leg == READY and (input.move != Vector2.ZERO or input.pressed):
		leg = COUNTDOWN
	elif leg == RACING and failure and not level.hero.gone:
		_line_up()
	if leg == COUNTDOWN:
		_count_down()
	if not is_under_way():
		return
	for index: int in motorists.size():
		motorists[index].advance(self, index)
	if leg == RACING and not failure:
		clock += 1
		if not level.hero.gone:
			encounters.tick()
		if not level.hero.gone:
			_judge()


func is_under_way() -> bool:
	return leg >= RACING


func holds_hero() -> bool:
	return champion != null


func line() -> float:
	return actor.home().x


func laps_due() -> int:
	return maxi(laps + extra_laps, laps_done + int(leg != FINISHED))


## Whether a pickup, a hazard or a feature is on the road where the hero next passes it, or just did.
func is_present(thing: Actor) -> bool:
	var later := thing.part(&"fromLap")
	if thing.gone or not later:
		return not thing.gone
	var along := drive.at.x + circuit.gap(thing.position.x, drive.at.x)
	return along >= line() + (mini(later.lap, laps) - 1) * circuit.lap


## Adds a link to the chain, and reports what that earned.
func reward(event: StringName, at: Vector2, score: int, item := "") -> void:
	report(event, at, chain.extend(score), item)


func progress() -> float:
	return share_at(drive.at.x)


func share_at(along: float) -> float:
	return clampf((along - line()) / (laps_due() * circuit.lap), 0, 1)


func task() -> Array:
	return ["lap", "%d/%d" % [mini(laps_done + 1, laps_due()), laps_due()]]


func hint() -> String:
	return "ready" if leg == READY else RaceLessons.wanted(self) if heat.teaches and leg != FINISHED else ""


func feats() -> Array[Array]:
	var needed := ceili(_pickups * STAR_SHARE)
	var third := _collected_feat(level.count(&"collected"), needed) if needed > 0 else ["star-unhurt", "", _is_unhurt()]
	return [aim.feat(), third]


func drop_hero(point: Vector2) -> bool:
	drive.put(point)
	return true


func _count_down() -> void:
	if countdown % LIGHT_TICKS == 0:
		report(&"light-lit" if countdown > 0 else &"race-began", level.hero.centre())
	if countdown == 0:
		leg = RACING
		failure = ""
	countdown = maxi(0, countdown - 1)


func _judge() -> void:
	place = 1
	for rival: Motorist in rivals:
		place += int(rival.at.x > drive.at.x)
	if place < best_place:
		best_place = place
		reward(&"overtook", level.hero.centre(), OVERTAKE_SCORE)
	if drive.at.x >= line() + (laps_done + 1) * circuit.lap:
		_cross_line()
	elif aim.won_by() == "clock" and not aim.is_winning() and not level.assisted:
		_fail("too-late")


func _cross_line() -> void:
	var is_last := laps_done + 1 >= laps_due()
	var has_won := aim.is_winning() or level.assisted
	if is_last and level.exit.is_open() and not has_won:
		_fail("too-late" if aim.won_by() == "clock" else "outraced")
	elif is_last and level.exit.is_open():
		laps_done += 1
		leg = FINISHED
		report(&"line-crossed", level.hero.centre(), roundi(PLACE_SCORE / (place * 10.0)) * 10)
		win()
	else:
		laps_done += 1
		extra_laps += int(is_last)
		var news := "extra-lap" if is_last else "last-lap" if laps_done + 1 == laps_due() else "lap"
		report(&"lap-done", level.hero.centre(), LAP_SCORE, news)


func _fail(why: String) -> void:
	failure = why
	drive.moved = Vector2.ZERO
	level.hero.fall(rivals[0].actor.cast if why == "outraced" else actor.cast)


## Everything goes back as it was, for another try.
func _line_up() -> void:
	leg = COUNTDOWN
	countdown = RETRY_LIGHTS * LIGHT_TICKS
	clock = 0
	laps_done = 0
	extra_laps = 0
	place = rivals.size() + 1
	best_place = place
	for event: String in ["collected", "score", "hero-hurt", "hero-defeated"]:
		level.counts.erase(event)
	for other: Actor in level.actors:
		other.gone = false
	for motorist: Motorist in motorists:
		motorist.line_up()
	drive.line_up()
	var health: Health = level.hero.part(&"health")
	if health:
		health.lost = 0
