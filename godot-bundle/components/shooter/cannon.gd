## Fires at the hero now and then, from in sight and not from close by. A wave fires it for its members.
class_name Cannon
extends Component

## A muzzle glows for this long before it fires.
const WARNING_TICKS := 26
const NEAREST := 64.0
const APART := 4

@export var shot := "enemy-shot"
@export var every_ticks := 150
@export var speed := 80.0


static func can_fire(in_level: Level, from: Vector2) -> bool:
	var hero := in_level.hero
	return Airspace.IN_SIGHT.has_point(from) and not hero.gone and from.distance_to(hero.centre()) > NEAREST


static func fire(in_level: Level, from: Vector2, cast: String, pace: float, shots: int) -> void:
	for way: Vector2 in Patterns.arc(from.direction_to(in_level.hero.centre()), shots, APART):
		in_level.crowd.add_shot(cast, from + way * 8, way * pace, ceili(Airspace.VIEW.size.length() / pace), true)


func tick(_input: InputRecord) -> void:
	if level.ticks % maxi(1, every_ticks) == 0 and can_fire(level, actor.centre()):
		fire(level, actor.centre(), shot, speed / Play.TICKS_PER_SECOND, 3)
		actor.announce(&"enemy-shot")
