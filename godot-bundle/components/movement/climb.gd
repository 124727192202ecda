## Climbs ladders, with up or with jump held, so that the touch buttons are enough.
extends Component

@export var speed := 85.0

var climbing := false


func tick(input: InputRecord) -> void:
	var down := input.move.y > 0.5
	if down and actor.footing == Tiles.LADDER:
		actor.position.y += 2
		actor.medium = Tiles.LADDER
	if actor.medium != Tiles.LADDER:
		climbing = false
		return
	var up := input.move.y < -0.5 or (input.held & Jump.BUTTONS) != 0
	climbing = up or down or (climbing and not actor.grounded)
	if climbing:
		actor.velocity.y = (-1 if up else int(down)) * speed / Play.TICKS_PER_SECOND


func overriding_pose() -> StringName:
	if not climbing:
		return &""
	return &"run" if actor.velocity.y != 0 else &"idle"
