## Darts straight ahead, once in each jump.
extends Component

const REST_TICKS := 16
## Being sent up faster than this, by a jump, a spring or a blow, ends the dash.
const LAUNCHED := 1.5

@export var speed := 260.0
@export var dash_ticks := 12

## A tick, and not a countdown, so that a dash cannot outlast going down.
var ends_at := 0
var ready_at := 0
var used := false


func tick(input: InputRecord) -> void:
	var now := actor.now()
	used = used and not actor.grounded
	if input.pressed & InputRecord.DASH and not used and now >= ready_at:
		used = true
		ends_at = now + dash_ticks
		ready_at = ends_at + REST_TICKS
		actor.steering_from = ends_at
		actor.announce(&"dashed")
	elif now < ends_at and actor.velocity.y < -LAUNCHED:
		ends_at = now
	if now < ends_at:
		# The last tick is at half speed, so that the hero does not skid on.
		actor.velocity = Vector2(actor.facing * speed / Play.TICKS_PER_SECOND * (1.0 if now + 1 < ends_at else 0.5), 0)
