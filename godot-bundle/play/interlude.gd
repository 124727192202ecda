## A component of the hero that can make play stand still while the player chooses.
class_name Interlude
extends Component


func holds_play() -> bool:
	return false


## Runs in place of the level's tick, for as long as it holds play.
func hear(_input: InputRecord) -> void:
	pass
