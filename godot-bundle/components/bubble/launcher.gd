## Aims and fires bubbles. The hero leans on the cannon's lever, and so walks a little as it turns.
class_name BubbleLauncher
extends Component

const FIRE := InputRecord.JUMP | InputRecord.UP_KEY
## About 77 degrees from the upright.
const MOST_LEAN := 0.8
## A tap of a key turns it finely, and it gathers speed while the key is held.
const SLOWEST_TURN := 0.004
const FASTEST_TURN := 0.02
const TURN_TICKS := 20.0
const BUFFER_TICKS := 12
const LEVER := 12.0
const STRIDE := 2.0

@export var speed := 520.0
@export var guide_tiles := 30.0
@export var luck_percent := 70

## As `Hexes.way_of` takes it.
var lean := 0.0
var turning_ticks := 0
var wanted_until := -1
var fired_at := -60
var at := Vector2.ZERO


func start() -> void:
	at = actor.position


func restored() -> void:
	actor.position = at


func tick(input: InputRecord) -> void:
	_turn(input)
	at = actor.position.move_toward(actor.home() + Vector2(lean * LEVER, 0), STRIDE)
	actor.velocity = at - actor.position
	actor.position = at
	if input.pressed & FIRE:
		wanted_until = level.ticks + BUFFER_TICKS
	var board: BubbleBoard = level.judge
	if level.ticks <= wanted_until and board.is_ready():
		wanted_until = -1
		fired_at = level.ticks
		board.fire(lean)


func pose() -> StringName:
	if level.ticks < fired_at + 16:
		return &"attack"
	return &"run" if absf(actor.velocity.x) > 0.02 else &""


func _turn(input: InputRecord) -> void:
	turning_ticks = turning_ticks + 1 if input.move.x != 0 else 0
	lean += input.move.x * lerpf(SLOWEST_TURN, FASTEST_TURN, minf(1, turning_ticks / TURN_TICKS))
	if input.aim != Vector2.ZERO:
		var way := input.aim.normalized()
		lean = way.x / maxf(0.01, 1 - way.y)
	lean = clampf(lean, -MOST_LEAN, MOST_LEAN)
