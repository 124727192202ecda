## Is the end of the level.
extends Component

var reached := false


func touch(_hero: Actor) -> void:
	if not reached:
		reached = true
		actor.announce(&"exit-reached")
