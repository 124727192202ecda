## Sets off when the hero passes a line, and is as bad as a fall to touch: a rolling boulder, or rising lava.
extends Route

const WAITING := -1
## It comes in from above or below over this time, and cannot hurt until it has.
const ARRIVAL_TICKS := 30.0
const ARRIVAL_PIXELS := 120.0

@export var across_tiles := 0.0
@export var up_tiles := 0.0
@export var speed := 80.0
@export var line_tiles := 8.0

var started_at := WAITING

var _trip := Vector2.ZERO
var _trip_ticks := 1.0


func start() -> void:
	_trip = Vector2(across_tiles, -up_tiles) * Tiles.SIZE
	_trip_ticks = maxf(1.0, _trip.length() / speed * Play.TICKS_PER_SECOND)


func roam() -> float:
	return absf(_trip.x) + actor.box.x / 2


func place(at_tick: int) -> Vector2:
	var elapsed := 0.0 if started_at == WAITING else float(at_tick - started_at)
	# It leaves as it came: lava from below, and anything else from above and into the ground.
	var coming := maxf(1 - elapsed / ARRIVAL_TICKS, 0)
	var going := maxf((elapsed - _trip_ticks) / ARRIVAL_TICKS, 0)
	var off := (coming * coming * (1 if up_tiles > 0 else -1) + going * going) * ARRIVAL_PIXELS
	return actor.home() + _trip * minf(elapsed / _trip_ticks, 1) + Vector2(0, off)


func is_harmless(at_tick: int) -> bool:
	return started_at == WAITING or at_tick - started_at < ARRIVAL_TICKS


func tick(input: InputRecord) -> void:
	var hero := level.hero
	var past_line := hero.position.x - actor.home().x - line_tiles * Tiles.SIZE
	if started_at != WAITING:
		if hero.gone or level.ticks - started_at > _trip_ticks + ARRIVAL_TICKS * 2:
			started_at = WAITING
	elif past_line > 0 and past_line < Tiles.SIZE and hero.velocity.x > 0 and not hero.gone and not level.assisted:
		started_at = level.ticks
		level.surprises += 1
		actor.announce(&"surged")
	super(input)


func touch(hero: Actor) -> void:
	if not is_harmless(level.ticks):
		hero.fall(actor.cast)


func pose() -> StringName:
	return &"hidden" if started_at == WAITING else &"run"
