## Waits in a cage until the hero arrives.
class_name Captive
extends Component

var freed := false


func start() -> void:
	actor.facing = -1


func touch(_hero: Actor) -> void:
	if not freed:
		freed = true
		actor.announce(&"freed")


func pose() -> StringName:
	return &"jump" if freed and level.ticks % 40 < 20 else &""
