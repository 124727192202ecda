## Fires shots: the hero when the player asks, others when the hero is near.
extends Component

## An enemy shows its attack for this long before the shot leaves.
const WARNING_TICKS := 30
const RECOIL_TICKS := 10
## However tall the shooter, a shot flies low enough to hit someone small.
const HIGHEST_MUZZLE := 11.0

@export var shot := "enemy-shot"
@export var every_ticks := 150
@export var speed := 80.0
@export var range_tiles := 8.0

var ready_at := 0
var fires_at := -RECOIL_TICKS

var _from_above := false


func start() -> void:
	_from_above = level.hero.part(&"steer") != null


func tick(input: InputRecord) -> void:
	var is_hero := actor == level.hero
	if level.ticks >= ready_at and (_is_asked(input) if is_hero else _sees_hero()):
		fires_at = level.ticks + (0 if is_hero else WARNING_TICKS)
		ready_at = fires_at + every_ticks
		if not is_hero:
			actor.facing = 1 if level.hero.position.x > actor.position.x else -1
	if level.ticks == fires_at:
		var way := _way(input)
		var pace := speed / Play.TICKS_PER_SECOND
		var muzzle := actor.position - Vector2(0, minf(actor.box.y / 2, HIGHEST_MUZZLE)) + way * actor.box.x / 2
		if _from_above:
			muzzle = Aim.chest(actor) + way * 3
		level.crowd.add_shot(shot, muzzle, way * pace, ceili(range_tiles * Tiles.SIZE / pace), not is_hero)
		actor.announce(&"hero-shot" if is_hero else &"enemy-shot")


func overriding_pose() -> StringName:
	if _from_above and actor == level.hero and actor.velocity != Vector2.ZERO:
		return &""
	return &"attack" if level.ticks < fires_at + RECOIL_TICKS else &""


func extras() -> Array[Extra]:
	return Extra.when(_from_above and is_warning(), shot, Vector2(actor.facing * actor.box.x / 2, -Aim.HEIGHT))


func is_warning() -> bool:
	return level.ticks < fires_at


## Puts off the next shot, and calls off one that is being shown.
func hold_fire(ticks: int) -> void:
	ready_at = maxi(ready_at, level.ticks + ticks)
	fires_at = -RECOIL_TICKS


func _way(input: InputRecord) -> Vector2:
	var way := input.aim if actor == level.hero else Vector2.ZERO
	if _from_above and actor == level.hero:
		way = Aim.offset(actor, input, range_tiles * Tiles.SIZE)
	elif _from_above:
		way = Aim.chest(level.hero) - Aim.chest(actor)
	return way.normalized() if way != Vector2.ZERO else Vector2(actor.facing, 0)


func _is_asked(input: InputRecord) -> bool:
	return Aim.is_asked(input) if _from_above else (input.held | input.pressed) & InputRecord.ACTION != 0


func _sees_hero() -> bool:
	var away := (level.hero.position - actor.position).abs()
	if _from_above:
		var is_near := away.length() < range_tiles * Tiles.SIZE and not level.hero.gone
		return is_near and Aim.is_clear(level.grid, Aim.chest(actor), Aim.chest(level.hero))
	return away.x < range_tiles * Tiles.SIZE and away.y < 3 * Tiles.SIZE and level.is_hero_fair_game()
