## Sinks slowly while jump is held.
extends Component

@export var speed := 42.0

var gliding := false


func tick(input: InputRecord) -> void:
	var sinking := speed / Play.TICKS_PER_SECOND
	gliding = (input.held & Jump.BUTTONS) != 0 and actor.velocity.y > sinking and not actor.grounded
	if gliding:
		actor.velocity.y = sinking


func extras() -> Array[Extra]:
	return Extra.when(gliding, "glider-leaf", Vector2(0, -actor.box.y - 4))
