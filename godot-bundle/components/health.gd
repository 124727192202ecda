## Hit points for anything that can be hurt.
class_name Health
extends Component

const STUN_TICKS := 12
const KNOCK_BACK := Vector2(1.3, -2.6)

@export var points := 1
@export var grace_ticks := 12
@export var score := 0

var lost := 0
var safe_until := 0


## Hurts the target, if it can be hurt just now, and knocks it away from the blow.
static func strike(target: Actor, damage: int, from: Vector2, cause: String) -> void:
	var health: Health = target.part(&"health")
	var now := target.level.ticks
	if not health or target.gone or now < health.safe_until:
		return
	health.safe_until = now + health.grace_ticks
	target.stunned_until = now + STUN_TICKS
	target.velocity = KNOCK_BACK * Vector2(1 if target.position.x > from.x else -1, 1)
	if target == target.level.hero:
		target.level.last_harm = cause
	health.lose(damage)
	if not target.gone:
		target.announce(health.event("hurt"))


func left() -> int:
	return maxi(points - lost, 0)


func lose(amount: int) -> void:
	lost += amount
	if left() == 0:
		actor.gone = true
		actor.announce(event("defeated"), score)


func gain(amount: int) -> void:
	if lost > 0:
		lost = maxi(lost - amount, 0)
		actor.announce(&"healed")


func revive() -> void:
	if left() == 0:
		lost = 0
	safe_until = level.ticks + grace_ticks


func event(what: String) -> StringName:
	return StringName(("hero-" if actor == level.hero else "enemy-") + what)


func pose() -> StringName:
	return &"hurt" if level.ticks < actor.stunned_until else &""
