## Gives the hero a power on touch.
extends Component

@export var power := "heart"


func touch(hero: Actor) -> void:
	if power == "heart" and hero.part(&"health"):
		hero.part(&"health").gain(1)
	elif hero.part(&"powers"):
		hero.part(&"powers").grant(power)
	actor.gone = true
	actor.announce(&"powered", 50)
