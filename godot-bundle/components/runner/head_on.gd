## Comes to meet the hero, and is at its own place when the hero gets there. So no speed can close the way.
class_name HeadOn
extends Route

const RANGE_TILES := 6.0
const HOP := Vector2(70, 16)
## Nearer to the hero than this, it neither hops nor swoops.
const STEADY_PIXELS := 34.0
const SWOOP := 0.2

@export var gait := "walking"
@export var speed := 40.0

var _is_on_floor := false
var _swoops := false


func start() -> void:
	var home := actor.home()
	_is_on_floor = level.grid.is_floor(Tiles.cell(home.x), Tiles.cell(home.y + 1))
	_swoops = gait == "flying" and not level.hero.part(&"flap")
	_survey(RANGE_TILES, _is_on_floor and gait != "flying")
	actor.facing = -1
	restored()


func restored() -> void:
	actor.position = place(level.ticks)


func tick(_input: InputRecord) -> void:
	actor.position = place(level.ticks)


func place(at_tick: int) -> Vector2:
	var home := actor.home()
	var ahead := home.x - level.hero.position.x
	var far := maxf(0, absf(ahead) - STEADY_PIXELS)
	var rise := 0.0
	if gait == "flying" or not _is_on_floor:
		rise = swing(at_tick / 36.0 + home.x) * 3 + (minf(far, 260) * SWOOP if _swoops else 0.0)
	elif gait == "hopping":
		var phase := fposmod(far / HOP.x, 1)
		rise = 4 * HOP.y * phase * (1 - phase)
	return Vector2(clampf(home.x + ahead * speed / Sprint.USUAL_SPEED, _left, _left + _span), home.y - rise)


func pose() -> StringName:
	var is_moving := actor.position.x > _left and actor.position.x < _left + _span
	return &"run" if gait == "flying" or (_is_on_floor and is_moving) else &""
