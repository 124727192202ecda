## Keeps an exit hidden until the run is over. The hero must then walk to it, so standing still never wins.
extends Component

const DISTANCE := 84.0
const NEAREST := 48.0

@export var near_hero := true

var at := Vector2.ZERO


func start() -> void:
	at = actor.position
	actor.gone = true


func restored() -> void:
	actor.position = at


func open() -> void:
	var run := HordeRun.of(level)
	var feet := level.hero.position
	for way: Vector2 in Patterns.ring(Vector2.RIGHT if feet.x < level.grid.size().x / 2 else Vector2.LEFT, 12):
		var spot := run.firm_ground(feet + way * DISTANCE).round()
		if (
			near_hero
			and spot.distance_to(feet) > NEAREST
			and not level.is_any_kept_clear(Rect2(spot, Vector2.ZERO).grow(20))
		):
			at = spot
			break
	actor.position = at
	actor.gone = false
	actor.announce(&"opened")
