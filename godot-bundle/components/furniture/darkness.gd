## Hides what is within its box, but for what is lit. Only the view reads it.
extends Component


func pose() -> StringName:
	return &"hidden"
