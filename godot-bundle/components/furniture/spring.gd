## Throws whoever steps on it high into the air.
extends Component

const BOUNCE_TICKS := 18

@export var height_tiles := 8.0

var bouncing_until := 0


func touch(hero: Actor) -> void:
	var jump: Jump = hero.part(&"jump")
	if not jump or hero.velocity.y < 0:
		return
	jump.throw(height_tiles)
	if hero.foresight == 0:
		bouncing_until = level.ticks + BOUNCE_TICKS
		actor.announce(&"sprung")


func pose() -> StringName:
	return &"attack" if level.ticks < bouncing_until else &""
