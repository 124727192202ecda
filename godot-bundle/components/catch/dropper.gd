## Flies overhead and throws down what falls.
class_name Dropper
extends Route

const MARGIN := 44.0
const THROW_TICKS := 12
const DIZZY_TICKS := 100

@export var member := ""
@export var harmful := false
@export var speed := 120.0

var at := Vector2.ZERO
## Where the next thing that it throws will land.
var heading_x := 0.0
var threw_at := -THROW_TICKS
var dizzy_until := 0
var leaving := false


func start() -> void:
	at = actor.home()
	heading_x = at.x


func tick(_input: InputRecord) -> void:
	var away := clampf(heading_x, MARGIN, Bundle.VIEW.x - MARGIN) - at.x
	var pace := speed / Play.TICKS_PER_SECOND
	at.x += clampf(away * 0.04, -pace, pace)
	at.y = at.y - 2 if leaving else actor.home().y + swing(level.ticks / 50.0) * 4
	if absf(away) > Tiles.SIZE:
		actor.facing = int(signf(away))
	actor.position = at


func place(_tick: int) -> Vector2:
	return at


func holds_hero() -> bool:
	return not leaving


## Where what it throws sets off from.
func throw() -> Vector2:
	threw_at = level.ticks
	return at + Vector2(actor.facing * 8, -16)


## Each wave that the hero gets through is a blow to a boss, and the last one fells it.
func lose_wave(is_last: bool) -> void:
	if not harmful or leaving:
		return
	dizzy_until = level.ticks + DIZZY_TICKS
	leaving = is_last
	actor.gone = is_last and actor.role == "boss"
	actor.announce(&"boss-defeated" if actor.gone else &"boss-hurt", 1000 * int(actor.gone))


func pose() -> StringName:
	if level.ticks < dizzy_until:
		return &"hurt"
	return &"attack" if level.ticks < threw_at + THROW_TICKS else &""
