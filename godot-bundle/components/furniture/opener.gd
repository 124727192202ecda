## Works a gate when it is touched. A key is taken, and a switch stays down.
class_name Opener
extends Component

@export var sort := "key"

var used := false


func touch(_hero: Actor) -> void:
	if not used:
		used = true
		actor.gone = sort == "key"
		level.surprises += 1
		actor.announce(StringName(sort + "-used"), 50)


func pose() -> StringName:
	return &"run" if used else &""
