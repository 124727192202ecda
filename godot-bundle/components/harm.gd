## Hurts the hero on touch, unless the hero comes down on it with a stomp.
extends Component

@export var damage := 1


func touch(hero: Actor) -> void:
	var stomp: Stomp = hero.part(&"stomp")
	if stomp and stomp.lands_on(actor, actor.position):
		stomp.bounce()
		Health.strike(actor, 1, hero.position, hero.cast)
	else:
		Health.strike(hero, damage, actor.position, actor.cast)
