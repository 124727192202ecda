## Holds enemies for the horde, or pickups for them to drop.
extends Component

@export var member := "enemy-1"
@export var count := 100
@export var paced_seconds := 0


func start() -> void:
	actor.gone = true
