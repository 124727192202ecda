## Waits in a cage until the hero arrives.
extends Component

var freed := false


func start() -> void:
	actor.facing = -1


func touch(_hero: Actor) -> void:
	if not freed and (not level.exit or level.exit.is_open()):
		freed = true
		actor.announce(&"freed")


func pose() -> StringName:
	return &"jump" if freed and level.ticks % 40 < 20 else &""


func extras() -> Array[Extra]:
	return Extra.when(not freed, "cage", Vector2(0, -16))
