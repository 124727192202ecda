## Lobs a bomb that never hurts its thrower. There is one in the air at most.
extends Component

const THROW := Vector2(2.0, -2.8)
const GRAVITY := 0.18

@export var blast_tiles := 2.5
@export var fuse_ticks := 55

var ticks_left := 0
var at := Vector2.ZERO
var velocity := Vector2.ZERO


func tick(input: InputRecord) -> void:
	if ticks_left == 0:
		if (input.held | input.pressed) & InputRecord.SPECIAL:
			ticks_left = fuse_ticks
			at = actor.centre()
			velocity = THROW * Vector2(actor.facing, 1)
			actor.announce(&"thrown")
		return
	ticks_left -= 1
	velocity.y += GRAVITY
	if level.grid.is_solid(Tiles.cell(at.x + velocity.x), Tiles.cell(at.y)):
		velocity.x *= -0.2
	var row := Tiles.cell(at.y + velocity.y + 4)
	var lands := row > Tiles.cell(at.y + 4) and level.grid.is_floor(Tiles.cell(at.x), row)
	if lands or level.grid.is_solid(Tiles.cell(at.x), row):
		velocity *= Vector2(0.4, -0.3)
	at += velocity
	if level.awake.any(_hits):
		ticks_left = 0
	if ticks_left == 0:
		level.strike_within(Rect2(at, Vector2.ZERO).grow(blast_tiles * Tiles.SIZE), actor)
		actor.announce(&"exploded")


func extras() -> Array[Extra]:
	return Extra.when(ticks_left > 0, "thrown-bomb", at - actor.position)


func _hits(other: Actor) -> bool:
	return not other.gone and other.part(&"health") and other.bounds().grow(4).has_point(at)
