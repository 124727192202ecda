## Carries a paddle from side to side, and fires its lasers.
class_name Racket
extends Component

const THICKNESS := 8.0
const START_TICKS := 5.0
## A mouse or a thumb may ask for this many times the speed of a key.
const POINTING := 2.0
const WIDE := 1.5
const SHRUNK := 0.65
const SHRUNK_TICKS := 240
const LASER_TICKS := 34
const BOLT_SPEED := 5.0

@export var speed := 300.0
@export var width_tiles := 3.25

var at := Vector2.ZERO
## It grows and shrinks towards what it should be.
var width := 0.0
var shrunk_until := 0
var bounced_at := -60
var bolts := PackedVector2Array()


## A paddle rests on the hero's head, however tall that is.
static func height_over(hero_height: float) -> float:
	return clampf(roundf(hero_height) + THICKNESS + 1, 22, 40)


func start() -> void:
	at = actor.position
	width = _full_width()


func restored() -> void:
	actor.position = at


func tick(input: InputRecord) -> void:
	var wall: BrickWall = level.judge
	width = move_toward(width, _full_width(), 2)
	var pace := speed / Play.TICKS_PER_SECOND
	var wanted := clampf(input.move.x, -POINTING, POINTING) * pace
	# It stops at once, and starts gently enough for a tap of a key to be a small step.
	var from := actor.velocity.x if actor.velocity.x * wanted > 0 else 0.0
	var step := (
		wanted if absf(wanted) < absf(from) else move_toward(from, wanted, maxf(pace, absf(wanted)) / START_TICKS)
	)
	var x := clampf(actor.position.x + step, wall.area().position.x + width / 2, wall.area().end.x - width / 2)
	at = Vector2(x, actor.home().y)
	actor.velocity = Vector2(x - actor.position.x, 0)
	actor.position = at
	if absf(step) > 0.5:
		actor.facing = 1 if step > 0 else -1
	_fire(wall)


func paddle() -> Rect2:
	var top := actor.position.y - height_over(actor.box.y)
	return Rect2(actor.position.x - width / 2, top, width, THICKNESS)


func is_shrunk() -> bool:
	return level.ticks < shrunk_until


func shrink(cause: String) -> void:
	shrunk_until = level.ticks + SHRUNK_TICKS
	level.last_harm = cause
	actor.announce(&"hero-hurt")


## The ticks between laser shots, or 0 without lasers.
func laser_ticks() -> int:
	var own: int = actor.part(&"zapper").every_ticks if actor.part(&"zapper") else 0
	return mini(LASER_TICKS, own if own > 0 else LASER_TICKS) if actor.part(&"perks").has("laser") else own


func pose() -> StringName:
	if level.ticks < shrunk_until - SHRUNK_TICKS + 20:
		return &"hurt"
	return &"run" if absf(actor.velocity.x) > 0.3 else &""


func _full_width() -> float:
	var share := (WIDE if actor.part(&"perks").has("wide") else 1.0) * (SHRUNK if is_shrunk() else 1.0)
	return roundf(width_tiles * Tiles.SIZE * share / 2) * 2


## Only while a ball is up, or the wall could be shot down in safety.
func _fire(wall: BrickWall) -> void:
	if laser_ticks() > 0 and wall.rally.is_live() and level.ticks % maxi(1, laser_ticks()) == 0:
		bolts.append_array([paddle().position + Vector2(4, 0), paddle().position + Vector2(width - 4, 0)])
		actor.announce(&"hero-shot")
	for index: int in range(bolts.size() - 1, -1, -1):
		bolts[index] -= Vector2(0, BOLT_SPEED)
		if wall.zap(bolts[index]):
			bolts.remove_at(index)
