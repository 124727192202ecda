## Is the end of the level, locked until its task is done.
class_name Exit
extends Component

@export var needs := "collected"
@export var count := 0

var reached := false
## A fight round it is not over.
var barred := false


func start() -> void:
	level.exit = self


func done() -> int:
	return level.count(needs)


func is_open() -> bool:
	return done() >= count and not barred


func touch(_hero: Actor) -> void:
	if not reached and is_open():
		reached = true
		actor.announce(&"exit-reached")


## A doorway would hide part of the fight, so it comes afterwards. A friend is there throughout.
func pose() -> StringName:
	return &"hidden" if barred and actor.role == "fixture" else &""


func extras() -> Array[Extra]:
	return Extra.when(not is_open() and not barred, "padlock-icon", Vector2(0, -46))
