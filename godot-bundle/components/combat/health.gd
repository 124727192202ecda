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
var stunned_until := 0


## Hurts the target, if it can be hurt just now, and knocks it away from the blow.
static func strike(target: Actor, damage: int, from: Vector2, cause: String) -> void:
	var health: Health = target.part(&"health")
	var now := target.level.ticks
	if not health or target.gone or now < health.safe_until:
		return
	health.safe_until = now + health.grace_ticks
	var shield: Shield = target.part(&"shield")
	var powers: Powers = target.part(&"powers")
	var perks: Perks = target.part(&"perks")
	if target.is_guarded(now):
		target.announce(&"blocked")
	elif perks and perks.spend("shield"):
		target.announce(&"shielded")
	elif not (powers and powers.has("star")) and not (shield and shield.absorb()):
		health.suffer(damage, from, cause)


func suffer(damage: int, from: Vector2, cause: String) -> void:
	stunned_until = level.ticks + STUN_TICKS
	actor.steering_from = stunned_until
	var steer := level.hero.part(&"steer")
	if not steer:
		actor.velocity = KNOCK_BACK * Vector2(1 if actor.position.x > from.x else -1, 1)
	elif steer.knock_tiles > 0:
		actor.velocity = steer.knock(actor.position - Vector2(0, 4) - from, steer.knock_tiles)
	else:
		actor.steering_from = 0
	if actor == level.hero:
		level.last_harm = cause
	lose(damage)
	if not actor.gone:
		actor.announce(StringName(actor.role + "-hurt"))


func left() -> int:
	return maxi(points - lost, 0)


func lose(amount: int) -> void:
	if actor == level.hero and level.assisted:
		return
	lost += amount
	if left() == 0:
		actor.gone = true
		actor.announce(StringName(actor.role + "-defeated"), score)


func gain(amount: int) -> void:
	if lost > 0:
		lost = maxi(lost - amount, 0)
		actor.announce(&"healed")


func revive() -> void:
	if left() == 0:
		lost = 0
	safe_until = level.ticks + grace_ticks


func overriding_pose() -> StringName:
	return &"hurt" if level.ticks < stunned_until else &""
