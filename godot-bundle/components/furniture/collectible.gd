## Is picked up on touch.
class_name Collectible
extends Component

@export var score := 10
@export var prize := false


func touch(_hero: Actor) -> void:
	actor.gone = true
	actor.announce(&"prize-found" if prize else &"collected", score)
