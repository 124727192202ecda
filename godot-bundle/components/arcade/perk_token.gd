## Gives the hero a power-up, or a heart back, when it is caught.
class_name PerkToken
extends Component

@export var perk := "shield"


## For a token with a node or without.
static func give(gift: String, hero: Actor) -> void:
	if gift == "heart" and hero.part(&"health"):
		hero.part(&"health").gain(1)
	elif hero.part(&"perks"):
		hero.part(&"perks").grant(gift)


func touch(hero: Actor) -> void:
	actor.gone = true
	give(perk, hero)
