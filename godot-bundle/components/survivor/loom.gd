## Drops into the field for the last wave, then follows the hero and lunges.
##
## Weapons know only the crowd, so it keeps an unseen row there, and takes that row's wounds.
class_name Loom
extends Component

const DROP_TICKS := 100
const DROP_DISTANCE := 105.0
const LUNGE_TICKS := 30
const LUNGE_LENGTH := 150.0
const LUNGE_REST_TICKS := 420
## Further off than this it hurries, so that it cannot be left behind.
const FAR := 135.0
const NEAR := 60.0

@export var speed := 42.0
@export var armour := 36
@export var warning_ticks := 60

var at := Vector2.ZERO
var lands_at := 0
var serial := 0
var wounds := 0.0
var lunge_way := Vector2.ZERO
var lunges_at := 0

var _run: HordeRun
var _health: Health
var _barrage: Barrage


func start() -> void:
	_run = HordeRun.of(level)
	_health = actor.part(&"health")
	_barrage = actor.part(&"barrage")
	at = actor.position
	actor.gone = true
	level.crowd.struck.connect(_on_struck)


func restored() -> void:
	actor.position = at


func arrive() -> void:
	var inward := Vector2.RIGHT if level.hero.position.x < level.grid.size().x / 2 else Vector2.LEFT
	at = level.hero.position + inward * DROP_DISTANCE
	actor.position = at
	actor.gone = false
	lands_at = level.ticks + DROP_TICKS
	lunges_at = lands_at + LUNGE_REST_TICKS


func is_beaten() -> bool:
	return lands_at > 0 and actor.gone


func tick(_input: InputRecord) -> void:
	var now := level.ticks
	if _barrage:
		_barrage.held = now < lands_at
	if now < lands_at:
		return
	if serial == 0:
		level.crowd.add_chaser("", actor.centre(), 1, Crowd.FOREVER, 0)
		level.crowd.turns[-1] = 0
		level.crowd.radii[-1] = maxf(actor.box.x / 2, CrowdGrid.LARGEST_RADIUS + 1)
		serial = level.crowd.serials[-1]
		actor.announce(&"slammed")
	actor.velocity = _lunge(now) if is_lunging() or now >= lunges_at - warning_ticks else _follow()
	at = _run.inside(at + actor.velocity)
	actor.position = at
	if _run.row_of(serial) >= 0:
		level.crowd.move(_run.row_of(serial), actor.centre())


## Whether a lunge is being shown or made.
func is_lunging() -> bool:
	return lunge_way != Vector2.ZERO


func is_dropping() -> bool:
	return level.ticks < lands_at


func lift() -> float:
	return maxf(0, (lands_at - level.ticks) * 9.0)


func pose() -> StringName:
	return &"run" if actor.velocity != Vector2.ZERO else &""


func extras() -> Array[Extra]:
	if is_dropping():
		return Extra.danger(Vector2.ZERO, Vector2.ZERO, actor.box.x, 1 - float(lands_at - level.ticks) / DROP_TICKS)
	if not is_lunging() or level.ticks >= lunges_at:
		return []
	var from := Vector2(0, -actor.box.y / 2)
	var share := 1 - float(lunges_at - level.ticks) / warning_ticks
	return Extra.danger(from, from + lunge_way * LUNGE_LENGTH, actor.box.x / 2 + 3, share)


func _follow() -> Vector2:
	var away := level.hero.position - at
	actor.facing = -1 if away.x < 0 else 1
	# The view is less tall than wide, and it should stay in sight, clear of the HUD.
	var distance := (away * Vector2(1, 2)).length()
	if away.length() < NEAR or (_barrage and _barrage.is_busy() and distance < FAR * 1.3):
		return Vector2.ZERO
	return away.normalized() * speed / Play.TICKS_PER_SECOND * (2.2 if distance > FAR else 1.0)


## It waits for a pattern to end, and holds back the next, so that there is one thing to dodge at a time.
func _lunge(now: int) -> Vector2:
	if not is_lunging():
		if (_barrage and _barrage.is_busy()) or at.distance_to(level.hero.position) > FAR or level.hero.gone:
			return _follow()
		lunge_way = actor.centre().direction_to(level.hero.centre() + Vector2(0, 0.01))
		lunges_at = now + warning_ticks
		if _barrage:
			_barrage.ready_at = maxi(_barrage.ready_at, lunges_at + LUNGE_TICKS + 30)
		actor.announce(&"warned")
	if now >= lunges_at + LUNGE_TICKS:
		lunge_way = Vector2.ZERO
		lunges_at = now + LUNGE_REST_TICKS
		actor.announce(&"slammed")
	return lunge_way * LUNGE_LENGTH / LUNGE_TICKS if now >= lunges_at else Vector2.ZERO


func _on_struck(row: int, damage: float) -> void:
	if level.crowd.serials[row] != serial or actor.gone or not _health:
		return
	wounds += damage / (armour * _run.growth * _run.growth * sqrt(_run.growth))
	var hits := floori(wounds)
	wounds -= hits
	if hits > 0:
		_health.lose(hits)
	if actor.gone:
		level.crowd.ticks_left[row] = 0
		_run.spoils.drop(HordeSpoils.CHEST, at)
