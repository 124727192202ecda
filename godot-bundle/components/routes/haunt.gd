## Drifts after the hero through walls, and goes home when left behind.
extends Route

## It picks a new course only this often, which makes it possible to slip past.
const LEG_TICKS := 50

@export var speed := 26.0
@export var range_tiles := 5.0

var leg_began := 0
## Both are measured from home.
var from := Vector2.ZERO
var to := Vector2.ZERO


func place(at_tick: int) -> Vector2:
	return actor.home() + from.lerp(to, minf(float(at_tick - leg_began) / LEG_TICKS, 1))


func tick(input: InputRecord) -> void:
	if level.ticks - leg_began >= LEG_TICKS:
		var hero := level.hero.position - actor.home()
		var follows := hero.length() < range_tiles * Tiles.SIZE and level.is_hero_fair_game()
		leg_began = level.ticks
		from = to
		to = from.move_toward(hero if follows else Vector2.ZERO, speed / Play.TICKS_PER_SECOND * LEG_TICKS)
		if to != from:
			level.surprises += 1
	super(input)


func pose() -> StringName:
	return &"run"
