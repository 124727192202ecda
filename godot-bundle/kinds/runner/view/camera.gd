## Keeps the hero at one place near the left edge, so that most of the view is what lies ahead.
extends FollowCamera

const LEAD := 112.0
const CHASED_LEAD := 160.0

var _lead := LEAD


func _init(level: Level) -> void:
	super(level)
	if level.actors.any(func(actor: Actor) -> bool: return actor.role == "boss"):
		_lead = CHASED_LEAD


func tick() -> void:
	pass


func corner(hero_x: float, _between: float) -> Vector2:
	var furthest := _level.grid.size() - Bundle.VIEW
	return Vector2(clampf(roundf(hero_x) - _lead, 0, maxf(0, furthest.x)), furthest.y)
