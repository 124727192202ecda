## Gives way soon after it is stood on, and comes back.
class_name Crumble
extends Component

const NEVER := -100000

@export var hold_ticks := 40
@export var return_ticks := 120

var stepped_at := NEVER


func bear(rider: Actor) -> bool:
	var since := rider.now() - stepped_at
	if since < hold_ticks + return_ticks:
		return since < hold_ticks
	if rider.foresight == 0:
		stepped_at = level.ticks
	return true


func tick(_input: InputRecord) -> void:
	if level.ticks - stepped_at == hold_ticks:
		actor.announce(&"crumbled")


func pose() -> StringName:
	var since := level.ticks - stepped_at
	if since < hold_ticks:
		return &"attack"
	return &"hidden" if since < hold_ticks + return_ticks else &""
