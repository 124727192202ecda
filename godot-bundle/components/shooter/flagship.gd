## Flies a boss in when its sortie calls, and sways it across the far end. Once hurt, it also rams along its lane.
class_name Flagship
extends Route

const ENTRY_TICKS := 100
const STATION := 72.0
const WAITING_DEPTH := -90.0
const RAM_TICKS := 130
const RAM_EVERY_TICKS := 620
## A ram stops this far short of the hero's edge.
const RAM_SHORTFALL := 56.0

@export var speed := 34.0
@export var warning_ticks := 70

var called_at := -1
## When the last ram's warning began, and how long the rams before it took.
var ram_at := -1
var rammed_ticks := 0
var next_ram_at := 0

var _air: Airspace
var _barrage: Barrage


func start() -> void:
	var sortie := Sortie.of(level)
	_air = sortie.air
	_barrage = actor.part(&"barrage")
	if _barrage:
		_barrage.held = true
		_barrage.variation = sortie.rank
	actor.position = place(0)


func call_in() -> void:
	called_at = level.ticks


func has_arrived() -> bool:
	return called_at >= 0 and level.ticks >= called_at + ENTRY_TICKS


func is_harmless(at_tick: int) -> bool:
	return called_at < 0 or at_tick < called_at + ENTRY_TICKS


## From 0 to 1 through the warning of a ram, and otherwise negative.
func ram_warning() -> float:
	var share := float(level.ticks - ram_at) / warning_ticks
	return share if ram_at >= 0 and share < 1 else -1.0


func is_ramming() -> bool:
	return ram_at >= 0 and level.ticks < ram_at + warning_ticks + RAM_TICKS


func ram_reach() -> float:
	return _air.length - RAM_SHORTFALL - STATION


func place(at_tick: int) -> Vector2:
	var flown := maxi(0, at_tick - called_at) if called_at >= 0 else 0
	var still_out := 1 - minf(1, float(flown) / ENTRY_TICKS)
	var ramming := clampi(at_tick - ram_at, 0, warning_ticks + RAM_TICKS) if ram_at >= 0 else 0
	var swayed := maxi(0, flown - ENTRY_TICKS - rammed_ticks - ramming)
	var room := _air.half_breadth * 0.62
	var lane := (swing(0.5 + swayed * speed / Play.TICKS_PER_SECOND / (2 * room)) * 2 - 1) * room
	var lunge := swing(2.0 * maxi(0, ramming - warning_ticks) / RAM_TICKS) * ram_reach()
	var depth := lerpf(STATION, WAITING_DEPTH, still_out * still_out) + swing(swayed / 70.0) * 6 + lunge
	return _air.point(depth, lane) + Vector2(0, actor.box.y / 2)


func tick(_input: InputRecord) -> void:
	if called_at < 0:
		return
	actor.position = place(level.ticks)
	actor.velocity = place(level.ticks + 1) - actor.position
	if _barrage:
		_barrage.held = not has_arrived()
	if has_arrived() and level.ticks >= next_ram_at and not level.hero.gone and _wants_to_ram():
		_ram()


## With nothing to fire, it has only its ram.
func _wants_to_ram() -> bool:
	return not _barrage or (_barrage.phase > 1 and _barrage.turn > 0 and not _barrage.is_busy())


func _ram() -> void:
	var whole := warning_ticks + RAM_TICKS
	rammed_ticks += whole if ram_at >= 0 else 0
	ram_at = level.ticks
	next_ram_at = ram_at + (RAM_EVERY_TICKS if _barrage else whole + 90)
	if _barrage:
		_barrage.ready_at = ram_at + whole
	level.surprises += 1
	actor.announce(&"warned")
