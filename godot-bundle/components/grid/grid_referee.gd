## Runs a level on a grid. Nobody moves until the player does, at the start and after each life.
class_name GridReferee
extends Referee

## How much of the level is done when each bonus is offered.
const OFFERS: Array[float] = [0.3, 0.65]
const TICKS_BETWEEN_OFFERS := 240
const LESSON_TICKS := 270

var is_running := false
var is_reset_due := false
## The ticks for which it has run.
var clock := 0
var offers := 0
var next_offer_at := 0

var board: GridBoard
var pilot: GridPilot
var treat: Treat
var exit: Exit

var _pace := 1.0
## What this level has to teach, shown in turn once play starts.
var _lessons: Array[String] = []


static func of_grid(in_level: Level) -> GridReferee:
	return in_level.judge


func start() -> void:
	super()
	board = GridBoard.of(level)
	for component: Component in level.hero.components:
		if component is GridPilot:
			pilot = component
	treat = parts(&"treat").pop_front()
	exit = parts(&"exit").pop_front()
	if exit:
		exit.barred = true
	_teach("wormholes", parts(&"wormhole").size() > 1)
	_teach("tunnels", board.has_tunnels())
	if actor.part(&"gridPace"):
		_pace = actor.part(&"gridPace").level_pace_percent / 100.0


func tick(_input: InputRecord) -> void:
	if level.hero.gone:
		is_running = false
		is_reset_due = true
		return
	if is_reset_due:
		is_reset_due = false
		pilot.put(board.cell_at(level.start_point))
		_reset()
	if is_running:
		clock += 1
		_offer_treat()
	_run()
	_judge()


func go() -> void:
	is_running = not is_won()


## In pixels a tick, for a speed that the level quickens.
func paced(speed: float) -> float:
	return speed * _pace / Play.TICKS_PER_SECOND


func parts(component_name: StringName) -> Array:
	var found := level.actors.map(func(each: Actor) -> Component: return each.part(component_name))
	return found.filter(func(part: Component) -> bool: return part != null)


func drop_hero(point: Vector2) -> bool:
	var cell := board.nearest(point)
	pilot.put(cell if cell >= 0 else pilot.cell)
	return true


## How many things are still to be eaten or found before the way out opens.
func left() -> int:
	return 0


func task() -> Array:
	if not exit or left() > 0:
		return _task()
	if exit.actor.role != "friend":
		return ["task-exit", ""]
	return ["task-friend" if exit.actor.part(&"captive") else "task-fetch", ""]


func hint() -> String:
	if not is_running:
		return "" if level.hero.gone or is_won() else "move"
	var turn := floori(float(clock) / LESSON_TICKS)
	return _lessons[turn] if turn < _lessons.size() else ""


func feats() -> Array[Array]:
	return [["star-treat", "", not treat or level.count(&"prize-found") > 0], ["star-unhurt", "", _is_unhurt()]]


func _run() -> void:
	pass


## Puts the others back for a new life.
func _reset() -> void:
	pass


func _task() -> Array:
	return []


func _teach(lesson: String, is_needed: bool) -> void:
	if is_needed:
		_lessons.append(lesson)


func _treat_cell() -> int:
	return board.cell_at(treat.actor.home())


func _offer_treat() -> void:
	if treat and not treat.actor.gone:
		next_offer_at = clock + TICKS_BETWEEN_OFFERS
	elif treat and clock >= next_offer_at and offers < OFFERS.size() and progress() >= OFFERS[offers]:
		offers += 1
		treat.offer(_treat_cell())


func _judge() -> void:
	var is_done := clock > 0 and left() == 0
	if exit:
		if exit.barred and is_done:
			report(&"exit-opened", exit.actor.centre())
		exit.barred = not is_done
	if is_done and (not exit or exit.reached):
		is_running = false
		win()
