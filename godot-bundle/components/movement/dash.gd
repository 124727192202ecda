## Darts straight ahead, once in each jump.
extends Component

const REST_TICKS := 16

@export var speed := 260.0
@export var dash_ticks := 12

var ticks_left := 0
var ready_at := 0
var used := false


func tick(input: InputRecord) -> void:
	used = used and not actor.grounded
	if input.pressed & InputRecord.DASH and not used and actor.now() >= ready_at:
		used = true
		ticks_left = dash_ticks
		ready_at = actor.now() + dash_ticks + REST_TICKS
		actor.steering_from = actor.now() + dash_ticks
		actor.announce(&"dashed")
	if ticks_left > 0:
		ticks_left -= 1
		# The last tick is at half speed, so that the hero does not skid on.
		actor.velocity = Vector2(actor.facing * speed / Play.TICKS_PER_SECOND * (1.0 if ticks_left > 0 else 0.5), 0)
