## A way of moving that depends on the tick alone. It needs no saving, can sleep off screen, and bots can foresee it.
class_name Route
extends Component

var _left := 0.0
var _span := 0.0


func place(_tick: int) -> Vector2:
	return actor.home()


func tick(_input: InputRecord) -> void:
	actor.position = place(level.ticks)
	actor.velocity = place(level.ticks + 1) - actor.position
	if actor.velocity.x != 0:
		actor.facing = 1 if actor.velocity.x > 0 else -1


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
	if not walks:
		return false
	return not level.grid.is_floor(column, Tiles.cell(front.y + 1)) or level.is_kept_clear(front)


## Where a walk of this length ends, setting off to the left from home and turning at both ends.
func _after(distance: float) -> float:
	return _left + pingpong(actor.home().x - _left - distance, _span)


## Swings smoothly between 0 and 1. Trigonometry would differ in its last bits between the native and web engines.
static func swing(phase: float) -> float:
	return smoothstep(0.0, 1.0, pingpong(phase, 1.0))
