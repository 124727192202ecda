## Can be stood on from above.
class_name Platform
extends Component


## Whether it holds someone who has come down on it.
func bear(rider: Actor) -> bool:
	var crumble: Crumble = actor.part(&"crumble")
	return crumble.bear(rider) if crumble else true
