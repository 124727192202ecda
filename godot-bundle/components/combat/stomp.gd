## Hurts enemies by landing on them.
class_name Stomp
extends Component

## Long enough to get clear of a tough enemy, or of two that stand together.
const SAFE_TICKS := 8

@export var bounce_tiles := 2.5

var bounced_at := -SAFE_TICKS


## Generous on purpose: any fall onto the upper two thirds counts, and so does a rise that only grazes the top.
func lands_on(target: Actor, at: Vector2) -> bool:
	if not target.part(&"health") or actor.grounded:
		return false
	if actor.now() - bounced_at < SAFE_TICKS:
		return true
	var height := (at.y - actor.position.y + maxf(actor.velocity.y, 0)) / target.box.y
	return height > (0.33 if actor.velocity.y > 0 else 0.75)


func bounce() -> void:
	var jump: Jump = actor.part(&"jump")
	if jump and actor.now() - bounced_at >= SAFE_TICKS:
		bounced_at = actor.now()
		jump.throw(bounce_tiles)
		actor.announce(&"stomped")
