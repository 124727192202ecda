## Darts straight ahead, once in each jump. Whoever steers darts any way, and cannot be hurt meanwhile.
extends Component

## A dash through a shot should not end on top of it.
const SAFE_AFTER_TICKS := 4
## Being sent up faster than this, by a jump, a spring or a blow, ends the dash.
const LAUNCHED := 1.5

@export var speed := 260.0
@export var dash_ticks := 12
@export var rest_ticks := 16

## A tick, and not a countdown, so that a dash cannot outlast going down.
var ends_at := 0
var ready_at := 0
var used := false
var way := Vector2.ZERO


func tick(input: InputRecord) -> void:
	var now := actor.now()
	if actor.part(&"steer"):
		_tick_steered(input, now)
		return
	used = used and not actor.grounded
	if input.pressed & InputRecord.DASH and not used and now >= ready_at:
		used = true
		ends_at = now + dash_ticks
		ready_at = ends_at + rest_ticks
		actor.steering_from = ends_at
		actor.announce(&"dashed")
	elif now < ends_at and actor.velocity.y < -LAUNCHED:
		ends_at = now
	if now < ends_at:
		# The last tick is at half speed, so that the hero does not skid on.
		actor.velocity = Vector2(actor.facing * speed / Play.TICKS_PER_SECOND * (1.0 if now + 1 < ends_at else 0.5), 0)


func _tick_steered(input: InputRecord, now: int) -> void:
	if input.pressed & InputRecord.DASH and now >= ready_at:
		var steer := actor.part(&"steer")
		steer.turn(input.move)
		way = steer.heading
		ends_at = now + dash_ticks
		ready_at = ends_at + rest_ticks
		actor.steering_from = ends_at
		var health := actor.part(&"health")
		if health:
			health.safe_until = maxi(health.safe_until, ends_at + SAFE_AFTER_TICKS)
		actor.announce(&"dashed")
	if now < ends_at:
		actor.velocity = way * speed / Play.TICKS_PER_SECOND * (1.0 if now + 1 < ends_at else 0.5)
