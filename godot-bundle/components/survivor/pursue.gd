## Chases the hero as one of the horde. An actor that has it joins the crowd at once, from where it was placed.
extends Component

@export var speed := 32.0


func start() -> void:
	var health: Health = actor.part(&"health")
	var harm := actor.part(&"harm")
	var pace := speed / Play.TICKS_PER_SECOND
	level.crowd.add_chaser(actor.cast, actor.centre(), pace, health.points if health else 1, harm.damage if harm else 0)
	actor.gone = true
