## Runs behind the hero, gains at each stumble, and strikes if it catches up.
class_name HotPursuit
extends Route

const FAR := 116.0
const NEAR := 58.0
const STRIKING := 24.0
const LUNGE := 3.0
## It goes up and down where the hero did, whose height is noted at every step of this many pixels.
const STEP := 8.0
const STEPS := 32

@export var speed := 60.0
@export var rest_ticks := 300

var at := Vector2.ZERO
var behind := FAR
var near_until := 0
var lunging := false
var stumbles := 0
var heights := PackedFloat32Array()


func start() -> void:
	at = actor.home()
	heights.resize(STEPS)
	heights.fill(at.y)


func tick(_input: InputRecord) -> void:
	var hero := level.hero
	if not hero.gone and holds_hero():
		_close_in(hero)
		var x := hero.position.x - behind
		if absf(x - at.x) > FAR:
			heights.fill(hero.position.y)
		heights[_step_of(hero.position.x)] = minf(hero.position.y, level.grid.size().y - 2 * Tiles.SIZE)
		at.x = x
	at.y = lerpf(at.y, heights[_step_of(at.x if holds_hero() else hero.position.x)], 0.3)
	actor.position = at


func place(_tick: int) -> Vector2:
	return at


func roam() -> float:
	return INF


func holds_hero() -> bool:
	return not Referee.of(level).is_won()


func pose() -> StringName:
	if not holds_hero():
		return &"hurt"
	return &"attack" if lunging else (&"" if level.hero.velocity.x == 0 else &"run")


func extras() -> Array[Extra]:
	var over := Vector2(0, -actor.box.y - 8)
	return Extra.when(not holds_hero(), "dizzy-stars", over) + Extra.when(_is_near(), "warning-icon", over)


func _is_near() -> bool:
	return level.ticks < near_until and holds_hero()


func _close_in(hero: Actor) -> void:
	if level.count(&"hero-hurt") > stumbles:
		lunging = _is_near()
		near_until = level.ticks + rest_ticks
	var pace := speed / Play.TICKS_PER_SECOND
	behind = move_toward(
		behind, STRIKING if lunging else (NEAR if _is_near() else FAR), pace * (LUNGE if lunging else 1.0)
	)
	if lunging and behind == STRIKING:
		lunging = false
		near_until = 0
		level.judge.report(&"caught", hero.centre())
		if hero.part(&"health"):
			hero.part(&"health").suffer(1, at, actor.cast)
	stumbles = level.count(&"hero-hurt")


func _step_of(x: float) -> int:
	return posmod(floori(x / STEP), STEPS)
