## Has those of the horde who can spit take turns, so that a field full of them stays readable.
extends Component

const RANGE := 130.0
const LOOK_TICKS := 20

@export var warning_ticks := 36

## The serial of the one who is about to fire, or 0.
var gunner := 0
var fires_at := 0
var ready_at := 0

var _run: HordeRun
var _is_needed := false


func start() -> void:
	_run = HordeRun.of(level)
	_is_needed = _run.enemies.any(func(sort: HordeSort) -> bool: return not sort.gun.is_empty())


func tick(_input: InputRecord) -> void:
	if gunner > 0 and level.ticks >= fires_at:
		_fire(_run.row_of(gunner))
		gunner = 0
	if _is_needed and gunner == 0 and level.ticks >= ready_at and not level.hero.gone:
		_choose()


## The more there are in range, the sooner the next one fires.
func _choose() -> void:
	var crowd := level.crowd
	var centre := level.hero.centre()
	var armed := PackedInt32Array()
	for row: int in crowd.chasers_within(centre, RANGE):
		if _run.sort_of(crowd.casts[row]).gun and crowd.positions[row].distance_to(centre) > RANGE / 2:
			armed.append(row)
	ready_at = level.ticks + LOOK_TICKS
	if armed:
		var row := armed[level.random.randi_range(0, armed.size() - 1)]
		gunner = crowd.serials[row]
		fires_at = level.ticks + warning_ticks
		ready_at = level.ticks + roundi(_run.sort_of(crowd.casts[row]).gun.everyTicks / minf(2, sqrt(armed.size())))


func _fire(row: int) -> void:
	var gun: Dictionary = _run.sort_of(level.crowd.casts[row]).gun if row >= 0 else {}
	if gun:
		var pace: float = gun.speed / Play.TICKS_PER_SECOND
		var from := level.crowd.positions[row]
		level.crowd.add_shot(
			gun.shot, from, from.direction_to(level.hero.centre()) * pace, ceili(RANGE * 2 / pace), true
		)
		actor.announce(&"enemy-shot")
