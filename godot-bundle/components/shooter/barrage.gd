## Fires a boss's patterns in an open field, in three phases by its health. Moving is another component's job.
##
## It announces `warned` before each pattern, `enemy-shot` for each volley and `enraged` as a phase begins.
class_name Barrage
extends Component

const PHASES := 3
const ENRAGED_TICKS := 70
## A fight that has begun goes on until the hero is this many ranges away.
const LEASH := 1.6
const SHOT_FLIGHT := 520.0

@export var shot := "enemy-shot"
@export var speed := 80.0
@export var density := 2
@export var repertoire := 0
@export var warning_ticks := 45
@export var rest_ticks := 70
@export var range_tiles := 12.0

## Another component sets this to keep the fight from beginning, as during an entrance.
var held := false
## Another component may set this, so that a boss who comes back knows other patterns.
var variation := 0
var engaged := false
var phase := 1
var turn := 0
var pattern := ""
var aim := Vector2.LEFT
var begins_at := 0
var ends_at := 0
var ready_at := 0

var _health: Health


func start() -> void:
	_health = actor.part(&"health")


func holds_hero() -> bool:
	return engaged


func is_warning() -> bool:
	return level.ticks < begins_at


## Whether a pattern is being shown or fired. A boss that stands still meanwhile is easier to read.
func is_busy() -> bool:
	return level.ticks < ends_at


func tick(_input: InputRecord) -> void:
	var now := level.ticks
	var ranges_away := actor.centre().distance_to(level.hero.centre()) / (range_tiles * Tiles.SIZE)
	engaged = not held and ranges_away < (LEASH if engaged else 1.0)
	if _phase_by_health() > phase:
		phase = _phase_by_health()
		turn = 0
		_pause(ENRAGED_TICKS)
		actor.announce(&"enraged")
	if not engaged or level.hero.gone:
		_pause(rest_ticks >> 1)
	elif now >= ready_at and ranges_away < 1:
		_warn()
	elif now >= begins_at and now < ends_at:
		_fire(now - begins_at)


func overriding_pose() -> StringName:
	return &"attack" if is_warning() else &""


## The first volley gathers round the boss, so that its shape can be read before it flies.
func extras() -> Array[Extra]:
	if not is_warning():
		return []
	var shown := Extra.when(true, "warning-icon", Vector2(0, -actor.box.y - 14))
	var grown := 1.0 - float(begins_at - level.ticks) / warning_ticks
	for way: Vector2 in Patterns.volley(pattern, 0, _aim_now(), density):
		shown += Extra.when(true, shot, Vector2(0, -actor.box.y / 2) + way * _muzzle() * minf(1, 0.4 + grown))
	return shown


func _phase_by_health() -> int:
	return clampi(floori(float(_health.lost) * PHASES / _health.points) + 1, 1, PHASES) if _health else 1


func _pause(ticks: int) -> void:
	ready_at = level.ticks + ticks if is_busy() else maxi(ready_at, level.ticks + ticks)
	begins_at = 0
	ends_at = 0


## Every other turn is the phase's own pattern, and those between go back over earlier ones.
func _warn() -> void:
	var tier := phase - 1 if turn % 2 == 0 else maxi(0, phase - 2 - (turn >> 1) % 2)
	var choices := Patterns.BY_PHASE[tier]
	var step := turn % 2 if phase == 1 else (turn >> 1) % 2
	pattern = choices[(repertoire + variation + tier * floori(repertoire / 3.0) + step) % choices.size()]
	var rhythm := Patterns.RHYTHMS[pattern]
	turn += 1
	aim = _towards_hero()
	begins_at = level.ticks + warning_ticks
	ends_at = begins_at + (rhythm.x - 1) * rhythm.y + 1
	ready_at = ends_at + roundi(rest_ticks * (1.2 - 0.2 * phase))
	actor.announce(&"warned")


func _fire(elapsed: int) -> void:
	var between := Patterns.RHYTHMS[pattern].y
	if elapsed % between != 0:
		return
	var pace := speed / Play.TICKS_PER_SECOND
	for way: Vector2 in Patterns.volley(pattern, floori(float(elapsed) / between), _aim_now(), density):
		level.crowd.add_shot(shot, actor.centre() + way * _muzzle(), way * pace, ceili(SHOT_FLIGHT / pace), true)
	actor.announce(&"enemy-shot")


func _aim_now() -> Vector2:
	return _towards_hero() if pattern in Patterns.TRACKING else aim


func _towards_hero() -> Vector2:
	var way := actor.centre().direction_to(level.hero.centre())
	return way if way != Vector2.ZERO else aim


func _muzzle() -> float:
	return maxf(actor.box.x, actor.box.y) * 0.7
