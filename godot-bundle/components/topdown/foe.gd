## Hunts the hero through its room. It seeks, shows its attack, strikes and rests, each as its tactic has it.
class_name Foe
extends Roamer

enum Step { SEEK, WARN, STRIKE, REST }

const THINK_TICKS := 8
## Whoever has just arrived neither moves nor hurts for this long.
const ARRIVING_TICKS := 25
## A blow from this near breaks off an attack that is being shown.
const CLOSE_BLOW := 44.0
const KNOCKED_TICKS := 7

@export var tactic := "chase"
@export var second_tactic := "charge"
@export var third_tactic := "guard"
@export var warning_ticks := 40
@export var rest_ticks := 80

## Where it is walking, and the way that it is turned.
var way := Vector2.ZERO
var front := Vector2.DOWN
var step := 0
var since := 0
var until := 0
var ready_at := 0
var turn := 0
## The ends of its attack.
var from := Vector2.ZERO
var to := Vector2.ZERO
var lost_before := 0
var knocked_until := 0
var volleys_before := 0

var _plan: Tactic
var _entrance: Entrance
var _health: Health
var _gun: Component
var _barrage: Barrage
var _beat := 0


func start() -> void:
	super()
	_entrance = actor.part(&"entrance")
	_health = actor.part(&"health")
	_gun = actor.part(&"shoot")
	_barrage = actor.part(&"barrage")
	_beat = int(actor.home().x / Tiles.SIZE + actor.home().y / Tiles.SIZE * 3)
	go_home()
	restored()


func restored() -> void:
	var twist := _entrance.twist if _entrance else 0
	var chosen: String = [tactic, second_tactic, third_tactic][turn % 3 if is_boss() else twist]
	_plan = Tactic.named("chase" if chosen == "snipe" and not _gun else chosen)


func is_boss() -> bool:
	return actor.role == "boss"


func is_called() -> bool:
	return not _entrance or _entrance.is_called()


func holds_hero() -> bool:
	return chamber.is_stirring()


func go_home() -> void:
	at = actor.home()
	actor.position = at
	actor.velocity = Vector2.ZERO
	way = Vector2.ZERO
	step = Step.SEEK
	if _barrage:
		_barrage.held = true
	ready_at = level.ticks + (rest_ticks >> 1) + _beat % 7 * 10


func revive() -> void:
	actor.gone = false
	lost_before = 0
	if _health:
		_health.lost = 0
	go_home()
	if _entrance:
		_entrance.call_in()


func is_away() -> bool:
	return _plan.is_away(self)


func is_harmless(_tick: int) -> bool:
	return not _is_active() or is_away() or (step == Step.REST and _plan.is_dazed())


## Those who have not noticed the hero cannot be picked off from the doorway.
func is_guarded(_tick: int) -> bool:
	return chamber.stirs_at < 0 or is_away() or _plan.blocks(self)


func tick(_input: InputRecord) -> void:
	var is_active := _is_active()
	if _barrage:
		_barrage.held = not is_active
	if not is_active or step != Step.SEEK or is_away():
		_hold_fire()
	if is_active:
		_feel_blows()
		_act()
	else:
		front = to_hero().normalized()
	actor.velocity = at - actor.position if level.ticks >= knocked_until else actor.velocity * Steer.SKID
	actor.position = at
	if absf(front.x) > 0.2:
		actor.facing = 1 if front.x > 0 else -1


## How far through its present step it is, from 0 to 1.
func share() -> float:
	return clampf(float(level.ticks - since) / maxi(1, until - since), 0, 1)


## Where its attack will hurt, from the moment that it is shown: a lane's ends and half its width.
func threat() -> Array:
	return _plan.threat(self) if step == Step.WARN or step == Step.STRIKE else []


func ticks_to_blow() -> int:
	return until - level.ticks + (_plan.blow_delay(self) if step == Step.WARN else 0)


func pose() -> StringName:
	if _plan.is_hidden(self):
		return &"hidden"
	if step == Step.WARN:
		return &"attack"
	if step == Step.REST and _plan.is_dazed():
		return &"hurt"
	return &"run" if actor.velocity != Vector2.ZERO else &""


func lift() -> float:
	return _plan.height(self) + (4.0 if flies else 0.0)


func opacity() -> float:
	return _plan.opacity(self)


func extras() -> Array[Extra]:
	var overhead := Vector2(0, -actor.box.y - 12)
	var shown := _plan.extras(self)
	shown += Extra.when(step == Step.WARN and not is_away(), "warning-icon", overhead)
	shown += Extra.when(step == Step.REST and _plan.is_dazed(), "dizzy-stars", overhead + Vector2(0, 4))
	var lane := threat()
	if lane and (step == Step.WARN or lane[0] == lane[1]):
		var whole := warning_ticks + _plan.blow_delay(self)
		var lying := Vector2(0, -3) - at
		shown += Extra.danger(lane[0] + lying, lane[1] + lying, lane[2], 1 - float(ticks_to_blow()) / whole)
	return shown


func _is_active() -> bool:
	return chamber.is_stirring() and (not _entrance or level.ticks >= _entrance.due_at + ARRIVING_TICKS)


func _hold_fire() -> void:
	if _gun:
		_gun.hold_fire(20 + _beat % 5 * 12)
	if _barrage:
		_barrage.ready_at = maxi(_barrage.ready_at, level.ticks + 20)


func _feel_blows() -> void:
	if not _health or _health.lost == lost_before:
		return
	lost_before = _health.lost
	var is_close := to_hero().length() < CLOSE_BLOW
	if is_boss() or step == Step.STRIKE or (step == Step.WARN and not is_close):
		return
	if step == Step.WARN:
		step = Step.SEEK
		ready_at = level.ticks + (rest_ticks >> 1)
	knocked_until = level.ticks + KNOCKED_TICKS
	actor.velocity *= 1.0 if is_close else 0.45


func _act() -> void:
	if level.ticks < knocked_until:
		_move(actor.velocity, _plan.passes_walls())
	elif step == Step.SEEK:
		_seek()
	elif step == Step.STRIKE:
		at = from.lerp(to, share())
	if step == Step.SEEK or level.ticks < until:
		return
	if step == Step.WARN:
		from = at
		_begin(Step.STRIKE, _plan.strike_ticks(self))
		actor.announce(&"lunged")
	elif step == Step.STRIKE:
		_plan.land(self)
		_begin(Step.REST, _plan.rest_ticks(self))
	else:
		turn += 1
		restored()
		_begin(Step.SEEK, 0)
		ready_at = level.ticks + rest_ticks


func _seek() -> void:
	if (_gun and _gun.is_warning()) or (_barrage and _barrage.is_busy()):
		front = to_hero().normalized()
		return
	if (level.ticks + _beat) % THINK_TICKS == 0:
		if level.ticks >= ready_at and _has_fired() and _plan.takes_aim(self):
			from = at
			front = to_hero().normalized()
			volleys_before = _barrage.turn if _barrage else 0
			_begin(Step.WARN, warning_ticks)
			actor.announce(&"warned")
			return
		way = (_plan.way(self) + _elbow_room()).limit_length(1)
	if way != Vector2.ZERO:
		front = front.move_toward(way, _plan.turning())
	_move(way * speed / Play.TICKS_PER_SECOND, _plan.passes_walls())


## A boss takes turns between its patterns and its own attacks.
func _has_fired() -> bool:
	return not _barrage or _barrage.turn != volleys_before


func _begin(next: Step, ticks: int) -> void:
	step = next
	since = level.ticks
	until = since + ticks
