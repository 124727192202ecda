## Swims up while jump is held, and leaps out of the water.
extends Component

const STROKE := 0.5
const SINKING_SPEED := 1.1
const LEAP_TILES := 2.75

@export var speed := 100.0

var wet := false


func tick(input: InputRecord) -> void:
	var held := (input.held & Jump.BUTTONS) != 0
	if wet != (actor.medium == Tiles.WATER):
		wet = not wet
		actor.announce(&"splashed")
		if held and not wet and actor.velocity.y < 0 and actor.part(&"jump"):
			actor.part(&"jump").throw(LEAP_TILES)
	if not wet:
		return
	var top := speed / Play.TICKS_PER_SECOND
	actor.velocity = Vector2(clampf(actor.velocity.x, -top, top), minf(actor.velocity.y, SINKING_SPEED))
	if held:
		actor.velocity.y = maxf(actor.velocity.y - STROKE, -top)
