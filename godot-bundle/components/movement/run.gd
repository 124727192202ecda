## Runs left and right as the player steers.
extends Component

const ICE_GRIP := 0.14

@export var speed := 120.0
@export var start_ticks := 6


func tick(input: InputRecord) -> void:
	if actor.now() < actor.steering_from:
		return
	var top := speed / Play.TICKS_PER_SECOND
	var grip := ICE_GRIP if actor.footing == Tiles.ICE else 1.0
	actor.velocity.x = move_toward(actor.velocity.x, input.move.x * top, top / start_ticks * grip)
	if input.move.x != 0:
		actor.facing = 1 if input.move.x > 0 else -1
