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


func tick(input: InputRecord) -> void:
	var is_hero := actor == level.hero
	if level.ticks >= ready_at and (_is_asked(input) if is_hero else _sees_hero()):
		fires_at = level.ticks + (0 if is_hero else WARNING_TICKS)
		ready_at = fires_at + every_ticks
		if not is_hero:
			actor.facing = 1 if level.hero.position.x > actor.position.x else -1
	if level.ticks == fires_at:
		var way := input.aim.normalized() if is_hero and input.aim != Vector2.ZERO else Vector2(actor.facing, 0)
		var pace := speed / Play.TICKS_PER_SECOND
		var muzzle := actor.position - Vector2(0, minf(actor.box.y / 2, HIGHEST_MUZZLE)) + way * actor.box.x / 2
		level.crowd.add_shot(shot, muzzle, way * pace, ceili(range_tiles * Tiles.SIZE / pace), not is_hero)
		actor.announce(&"hero-shot" if is_hero else &"enemy-shot")


func overriding_pose() -> StringName:
	return &"attack" if level.ticks < fires_at + RECOIL_TICKS else &""


func _is_asked(input: InputRecord) -> bool:
	return (input.held | input.pressed) & InputRecord.ACTION != 0


func _sees_hero() -> bool:
	var away := (level.hero.position - actor.position).abs()
	return away.x < range_tiles * Tiles.SIZE and away.y < 3 * Tiles.SIZE and level.is_hero_fair_game()
