## Slides down walls, and kicks off them.
class_name WallJump
extends Component

const KICK_SPEED := 1.7
const KICK_TICKS := 6
const HEIGHT_SHARE := 0.85
## A press just after letting go of the wall still counts.
const GRACE_TICKS := 5

@export var speed := 80.0

var side := 0
var grace_left := 0


func tick(_input: InputRecord) -> void:
	if actor.wall != 0:
		actor.velocity.y = minf(actor.velocity.y, speed / Play.TICKS_PER_SECOND)
		side = actor.wall
		grace_left = GRACE_TICKS
	elif grace_left > 0:
		grace_left -= 1


## Pushes off, if there is a wall to push off. The jump component does the rising.
func kick() -> bool:
	if actor.wall == 0 and grace_left == 0:
		return false
	actor.velocity.x = -(actor.wall if actor.wall != 0 else side) * KICK_SPEED
	actor.steering_from = actor.now() + KICK_TICKS
	actor.wall = 0
	grace_left = 0
	return true
