## A way of moving that depends on the tick alone. It needs no saving, can sleep off screen, and bots can foresee it.
class_name Route
extends Component

const WIND_UP_TICKS := 24

var _left := 0.0
var _span := 0.0


func place(_tick: int) -> Vector2:
	return actor.home()


func is_harmless(_tick: int) -> bool:
	return false


## Whether blows bounce off.
func is_guarded(_tick: int) -> bool:
	return false


## How far from home it can matter, beyond what keeps any actor awake.
func roam() -> float:
	return 0.0


func tick(_input: InputRecord) -> void:
	actor.position = place(level.ticks)
	actor.velocity = place(level.ticks + 1) - actor.position
	var heading := (
		actor.velocity.x if actor.velocity.x != 0 else place(level.ticks + WIND_UP_TICKS).x - actor.position.x
	)
	if heading != 0:
		actor.facing = 1 if heading > 0 else -1


## Whether it is still now and about to move.
func _is_winding_up() -> bool:
	return actor.velocity == Vector2.ZERO and place(level.ticks + WIND_UP_TICKS) != actor.position


## How far along its span it is, from 0 to 1, when it rests at each end between crossings.
func _crossing(at_tick: int, speed: float, rest_ticks: float) -> float:
	var crossing_ticks := maxf(_span / speed * Play.TICKS_PER_SECOND, WIND_UP_TICKS)
	var cycle := crossing_ticks + rest_ticks
	var time := at_tick + actor.home().x
	return swing(floorf(time / cycle) + minf(fposmod(time, cycle) / crossing_ticks, 1))


## Finds how far the actor can go to each side before a wall, or before an edge or a hazard if it walks.
func _survey(range_tiles: float, walks: bool) -> void:
	var home := actor.home()
	var room: Array[float] = []
	for side: int in [-1, 1]:
		var distance := 0.0
		while distance < range_tiles * Tiles.SIZE:
			var front := Vector2(home.x + side * (distance + actor.box.x / 2 + 4), home.y)
			if _blocked(front, walks):
				break
			distance += 4
		room.append(distance)
	_left = home.x - room[0]
	_span = room[0] + room[1]


func _blocked(front: Vector2, walks: bool) -> bool:
	var column := Tiles.cell(front.x)
	for height: float in [1.0, actor.box.y]:
		if level.grid.is_solid(column, Tiles.cell(front.y - height)):
			return true
	var at_edge := walks and not level.grid.is_floor(column, Tiles.cell(front.y + 1))
	return at_edge or level.is_kept_clear(front)


## Where a walk of this length ends, setting off to the left from home and turning at both ends.
func _after(distance: float) -> float:
	return _left + pingpong(actor.home().x - _left - distance, _span)


## Swings smoothly between 0 and 1. Trigonometry would differ in its last bits between the native and web engines.
static func swing(phase: float) -> float:
	return smoothstep(0.0, 1.0, pingpong(phase, 1.0))
