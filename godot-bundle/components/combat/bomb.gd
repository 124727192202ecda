## Lobs a bomb that never hurts its thrower. There is one in the air at most. Whoever steers lobs it any way.
extends Component

const THROW := Vector2(2.0, -2.8)
const GRAVITY := 0.18
## Seen from above: the longest throw, the time that any throw takes, and the top of its arc.
const LOB := 88.0
const LOB_TICKS := 26
const LOB_HEIGHT := 18.0

@export var blast_tiles := 2.5
@export var fuse_ticks := 55
@export var damage := 1
@export var rest_ticks := 0

var ticks_left := 0
var ready_at := 0
var at := Vector2.ZERO
var velocity := Vector2.ZERO


func tick(input: InputRecord) -> void:
	if ticks_left == 0:
		if (input.held | input.pressed) & InputRecord.SPECIAL and level.ticks >= ready_at:
			ticks_left = fuse_ticks
			at = actor.centre()
			velocity = THROW * Vector2(actor.facing, 1)
			if actor.part(&"steer"):
				at = Aim.chest(actor)
				velocity = Aim.offset(actor, input, LOB) / LOB_TICKS
			actor.announce(&"thrown")
		return
	ticks_left -= 1
	if not actor.part(&"steer"):
		_fall()
	elif fuse_ticks - ticks_left <= LOB_TICKS:
		_fly()
	if level.awake.any(_hits):
		ticks_left = 0
	if ticks_left == 0:
		level.strike_within(Rect2(at, Vector2.ZERO).grow(blast_tiles * Tiles.SIZE), actor, damage)
		ready_at = level.ticks + rest_ticks
		actor.announce(&"exploded")


func extras() -> Array[Extra]:
	var along := minf(1, float(fuse_ticks - ticks_left) / LOB_TICKS) if actor.part(&"steer") else 0.0
	var height := 4 * LOB_HEIGHT * along * (1 - along)
	return Extra.when(ticks_left > 0, "thrown-bomb", at - actor.position - Vector2(0, height))


func _fall() -> void:
	velocity.y += GRAVITY
	if level.grid.is_solid(Tiles.cell(at.x + velocity.x), Tiles.cell(at.y)):
		velocity.x *= -0.2
	var row := Tiles.cell(at.y + velocity.y + 4)
	var lands := row > Tiles.cell(at.y + 4) and level.grid.is_floor(Tiles.cell(at.x), row)
	if lands or level.grid.is_solid(Tiles.cell(at.x), row):
		velocity *= Vector2(0.4, -0.3)
	at += velocity


func _fly() -> void:
	if not level.grid.is_solid(Tiles.cell(at.x + velocity.x), Tiles.cell(at.y + velocity.y)):
		at += velocity


func _hits(other: Actor) -> bool:
	return not other.gone and other.part(&"health") and other.bounds().grow(4).has_point(at)
