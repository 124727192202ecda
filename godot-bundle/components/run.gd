## Runs left and right as the player steers.
extends Component

@export var speed := 120.0
@export var start_ticks := 6


func tick(input: InputRecord) -> void:
	if actor.now() < actor.stunned_until:
		return
	var top := speed / Play.TICKS_PER_SECOND
	actor.velocity.x = move_toward(actor.velocity.x, input.move.x * top, top / start_ticks)
	if input.move.x != 0:
		actor.facing = 1 if input.move.x > 0 else -1
