## Runs along corridors, and remembers a turn until it can be taken.
class_name Muncher
extends GridPilot

## How long a turn is remembered after its key is let go.
const MEMORY_TICKS := 45

@export var speed := 90.0
@export var fright_ticks := 480

var wanted := -1
var forgets_at := 0


func put(in_cell: int) -> void:
	super(in_cell)
	wanted = -1


func tick(input: InputRecord) -> void:
	var referee := GridReferee.of_grid(level)
	var pushed := _hear(input.move)
	if pushed:
		wanted = pushed[0]
		referee.go()
	if wanted >= 0 and _is_held(wanted):
		forgets_at = level.ticks + MEMORY_TICKS
	elif level.ticks >= forgets_at:
		wanted = -1
	if not referee.is_running:
		return
	if is_moving and wanted == way ^ 2:
		turn_back()
	elif is_moving and wanted >= 0 and along < LATE and _leads_on(wanted):
		way = wanted
	if is_moving and wanted == way:
		wanted = -1
	advance(speed / Play.TICKS_PER_SECOND)


func _choose() -> int:
	if wanted >= 0 and _leads_on(wanted):
		return wanted
	for by: int in [way, (way + 1) & 3, (way + 3) & 3]:
		if _leads_on(by) and (_is_held(by) or (by == way and steps > 0)):
			return by
	return -1
