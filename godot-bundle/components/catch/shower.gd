## Lets one cast member fall, spread over the level.
extends Component

@export var member := "pickup-1"
@export var count := 20


func pose() -> StringName:
	return &"hidden"
