## Hurts the hero on touch, unless the hero comes down on it with a stomp.
extends Component

@export var damage := 1


func touch(hero: Actor) -> void:
	var stomp: Stomp = hero.part(&"stomp")
	var powers: Powers = hero.part(&"powers")
	if stomp and stomp.lands_on(actor, actor.position):
		stomp.bounce()
		Health.strike(actor, 1, hero.position, hero.cast)
	elif powers and powers.has("star"):
		Health.strike(actor, 1, hero.position, hero.cast)
	elif damage > 0 and not actor.is_harmless(level.ticks):
		Health.strike(hero, damage, actor.position, actor.cast)
