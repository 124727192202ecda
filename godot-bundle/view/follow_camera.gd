## Follows the hero, looking ahead. Sideways it is locked to the hero's own pixel, so neither can jitter.
class_name FollowCamera
extends RefCounted

const LOOK_AHEAD := 44.0
const LOOK_SPEED := 0.7
## Where in the view a standing hero's feet rest, and the band that they may never leave.
const RESTING_Y := 186.0
const HIGHEST_Y := 76.0
const LOWEST_Y := 214.0
## A hero high up is drawn as high as PERCHED_Y, to keep the floor that they will drop to no lower than FLOOR_Y.
const PERCHED_Y := 120.0
const FLOOR_Y := 246.0

var look := LOOK_AHEAD
var top := 0.0
var wanted_top := 0.0
## From 0, following the hero, to 1, holding the whole of an arena in view.
var held := 0.0
var held_x := 0.0

var _level: Level
var _previous := Vector3.ZERO


func _init(level: Level) -> void:
	_level = level
	snap()


func snap() -> void:
	wanted_top = _within_level(_level.hero.position.y - RESTING_Y)
	top = wanted_top
	held = 0
	_previous = Vector3(look, top, held)


func tick() -> void:
	_previous = Vector3(look, top, held)
	var hero := _level.hero
	if absf(hero.velocity.x) > 0.5:
		look = move_toward(look, hero.facing * LOOK_AHEAD, LOOK_SPEED)
	# An ordinary jump leaves the view still; it settles where the hero lands.
	if hero.grounded:
		var showing_floor := minf(_floor_ahead() - FLOOR_Y, hero.position.y - PERCHED_Y)
		wanted_top = maxf(hero.position.y - RESTING_Y, showing_floor)
	var arena := _level.arena()
	held = move_toward(held, 1 if arena else 0, 0.025)
	if arena:
		held_x = arena.actor.home().x
		wanted_top = arena.actor.home().y - LOWEST_Y
	wanted_top = _within_level(clampf(wanted_top, hero.position.y - LOWEST_Y, hero.position.y - HIGHEST_Y))
	top = move_toward(top, wanted_top, maxf(0.5, absf(wanted_top - top) * 0.12))


## The view's top left, `between` the last two ticks, with the hero drawn at `hero_x`.
func corner(hero_x: float, between: float) -> Vector2:
	var now := _previous.lerp(Vector3(look, top, held), between)
	var left := roundf(lerpf(roundf(hero_x) + roundf(now.x), held_x, smoothstep(0, 1, now.z))) - Bundle.VIEW.x / 2
	return Vector2(clampf(left, 0, maxf(0, _level.grid.size().x - Bundle.VIEW.x)), roundf(now.y))


## The top of the lowest ground a few tiles ahead, or 0 over a pit.
func _floor_ahead() -> float:
	var column := Tiles.cell(_level.hero.position.x) + _level.hero.facing * 3
	var row := _level.grid.height
	while row > 0 and _level.grid.is_solid(column, row - 1):
		row -= 1
	return row * Tiles.SIZE if row < _level.grid.height else 0


func _within_level(y: float) -> float:
	var lowest := _level.grid.size().y - Bundle.VIEW.y
	return clampf(y, minf(0, lowest), lowest)
