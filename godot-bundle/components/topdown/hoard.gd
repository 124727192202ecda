## A chest that opens on touch. Its gift lasts for the rest of the level.
extends Component

@export var gift := "gold"
@export var score := 300

var opened := false


func touch(_hero: Actor) -> void:
	if not opened:
		opened = true
		actor.announce(&"chest-opened", score)


func pose() -> StringName:
	return &"run" if opened else &""
