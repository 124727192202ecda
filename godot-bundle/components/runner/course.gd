## Runs one stage of a runner: its rising speed, its pickups and its finish line.
class_name RunCourse
extends Referee

## Pickups are taken from this far, which is more than the hero moves in a tick.
const REACH := 7.0
const MAGNET_REACH := 64.0
const BRAKING_PIXELS := 46.0
const ENDLESS_PACE := 1.12
const ENDLESS_GAIN := 0.11
## A lesson shows from this far before its move.
const LESSON_PIXELS := 270.0
const OPENING_PIXELS := 360.0

@export var start_percent := 100
@export var end_percent := 115

var laps := 0

var _chain: Chain
var _perks: Perks
var _lessons: Array[RunCue] = []
var _pickups := 0
var _has_boss := false


func start() -> void:
	super()
	_chain = actor.part(&"chain")
	_perks = level.hero.part(&"perks")
	level.happened.connect(_on_happened)
	for other: Actor in level.actors:
		_pickups += int(other.role == "pickup")
		_has_boss = _has_boss or other.role == "boss"
		if other.part(&"cue") and other.part(&"cue").teach:
			_lessons.append(other.part(&"cue"))


func tick(_input: InputRecord) -> void:
	if level.hero.gone or is_won():
		return
	_gather()
	if level.hero.position.x >= finish_x():
		_finish()


func pose() -> StringName:
	return &"hidden"


func finish_x() -> float:
	return level.exit.actor.position.x if level.exit else level.grid.size().x - Bundle.VIEW.x / 2


## What the hero's speed is multiplied by just here.
func pace() -> float:
	if level.endless_round > 0:
		return ENDLESS_PACE + ENDLESS_GAIN * (level.endless_round - 1 + progress())
	return lerpf(start_percent, end_percent, progress()) / 100


## The most that the hero may move in a tick, so as to stop just past the line.
func braking_speed() -> float:
	return maxf(0, finish_x() + BRAKING_PIXELS - level.hero.position.x) * 0.07 if is_won() else INF


func progress() -> float:
	return clampf(inverse_lerp(level.hero.home().x, finish_x(), level.hero.position.x), 0, 1)


func task() -> Array:
	if _is_locked():
		return ["task-" + level.exit.needs, "%d/%d" % [level.exit.done(), level.exit.count]]
	if level.endless_round > 0:
		return ["endless-round", level.endless_round]
	if is_won():
		return ["finished", ""]
	return ["to-go", maxi(0, ceili((finish_x() - level.hero.position.x) / Tiles.SIZE))]


func hint() -> String:
	var hero := level.hero
	if hero.part(&"sprint").waiting:
		return "go-flap" if hero.part(&"flap") else "go-run"
	var is_opening := hero.position.x < hero.home().x + OPENING_PIXELS
	if is_opening and laps > 0:
		return "another-lap"
	for cue: RunCue in _lessons if level.endless_round == 0 else []:
		var ahead := cue.actor.position.x - hero.position.x
		if ahead > 0 and ahead < LESSON_PIXELS:
			return cue.teach
	return "outrun" if is_opening and _has_boss else ""


func feats() -> Array[Array]:
	var medal := ["prize", "", level.count(&"prize-found") > 0]
	if _pickups == 0:
		return [["star-unhurt", "", _is_unhurt() and level.count(&"hero-fell") == 0], medal]
	return [_collected_feat(level.count(&"collected"), ceili(_pickups * Play.STAR_SHARE)), medal]


func _is_locked() -> bool:
	return level.endless_round == 0 and level.exit and not level.exit.is_open()


func _gather() -> void:
	var reach := level.hero.bounds().grow(MAGNET_REACH if _perks and _perks.has("magnet") else REACH)
	for other: Actor in level.awake:
		if other.role == "pickup" and not other.gone and reach.intersects(other.bounds()):
			var collectible: Collectible = other.part(&"collectible")
			other.gone = true
			other.announce(&"collected", chained(collectible.score if collectible else 0))


func _finish() -> void:
	if _is_locked():
		_go_round()
		return
	win()
	for other: Actor in level.actors:
		if other.part(&"captive"):
			other.part(&"captive").touch(level.hero)


## What was missed is still there the next time.
func _go_round() -> void:
	laps += 1
	for other: Actor in level.actors:
		if other.part(&"cue"):
			other.part(&"cue").passed = false
		elif other.part(&"checkpoint"):
			other.part(&"checkpoint").reached = false
	level.start_point = level.hero.home()
	level.safe_point = level.start_point
	level.return_hero()
	report(&"lapped", level.hero.centre())


func _on_happened(event: StringName, _actor: Actor, _score: int) -> void:
	if _chain and event in [&"hero-hurt", &"hero-fell", &"hero-defeated"]:
		_chain.snap()
	# Firm ground just before a pit would be no help to someone who cannot stop.
	if event == &"hero-fell":
		level.safe_point = level.start_point
