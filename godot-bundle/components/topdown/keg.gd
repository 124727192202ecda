## Blows up when it is broken, hurting enemies and never the hero.
extends Component

@export var blast_tiles := 3.0
@export var damage := 6


func shatter() -> void:
	level.event_place = actor.centre()
	actor.announce(&"blasted")
	level.strike_within(Rect2(actor.centre(), Vector2.ZERO).grow(blast_tiles * Tiles.SIZE), actor, damage)
