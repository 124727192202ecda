## Floats after the cursor, over anything, and gathers what invaders drop.
class_name Foreman
extends Component

## From the middle of a plot to the hero's feet.
const FOOTING := Vector2(0, 12)
const SIDES: Array[Vector2] = [
	Vector2.LEFT,
	Vector2.RIGHT,
	Vector2.UP,
	Vector2(-1, -1),
	Vector2(1, -1),
	Vector2(-1, 1),
	Vector2(1, 1),
	Vector2.DOWN
]

@export var speed := 170.0

var at := Vector2.ZERO
var goal := Vector2.ZERO
var stride := Vector2.ZERO


func start() -> void:
	at = actor.position
	goal = at
	actor.grounded = true


func restored() -> void:
	actor.position = at


func arrive() -> void:
	at = goal
	actor.position = at


## Over the plot itself if nothing can stand there, and otherwise beside it, where no tower is hidden.
func attend(plot: int) -> void:
	var defence: Defence = level.judge
	var middle := DefenceRoads.middle_of(plot)
	goal = middle + FOOTING
	for side: Vector2 in SIDES if defence.roads.is_firm(plot) else []:
		var beside := middle + side * DefenceRoads.PLOT
		if DefenceRoads.FIELD.has_point(beside) and not defence.garrison.standing[DefenceRoads.plot_at(beside)]:
			goal = beside + FOOTING
			break


func tick(_input: InputRecord) -> void:
	if level.ticks == 1:
		attend(actor.part(&"planner").cursor)
	stride = (goal - at).limit_length(speed / Play.TICKS_PER_SECOND)
	at = goal if at.distance_to(goal) < 0.5 else at + stride
	actor.position = at
	actor.facing = -1 if stride.x < -0.5 else 1
	var defence: Defence = level.judge
	defence.windfall.gather_near(at - FOOTING)
