## Plays each case's steps on a tower-defense map, and reports after each. See tests/tower-defense/field.ts.
extends Driver

var _play: Play
var _input: InputRecord


func run() -> Variant:
	return job.cases.map(_play_case)


func _play_case(case: Dictionary) -> Array:
	job.game = case.game
	_play = new_play()
	_play.assisted = case.get("assisted", false)
	_input = InputRecord.new()
	var reports := []
	for step: Dictionary in case.steps:
		_take(step)
		reports.append(_report())
	_play.free()
	return reports


func _take(step: Dictionary) -> void:
	var planner: Planner = _play.level.hero.part(&"planner")
	if step.has("plot"):
		_input.pointer = DefenceRoads.middle_of(step.plot[1] * DefenceRoads.COLUMNS + step.plot[0])
	if step.has("card"):
		_input.pointer = planner.card_area(step.card).get_center()
	_input.move = Vector2(step.get("x", 0), step.get("y", 0))
	var before := _play.level.count(step.get("until", ""))
	for tick: int in int(step.get("ticks", 1)):
		_input.hold(step.get("held", 0))
		_input.choice = step.get("choice", -1) if tick == 0 else -1
		_play.tick(_input)
		if _play.level.count(step.get("until", "")) > before or _play.is_over():
			break
	_input.move = Vector2.ZERO
	_input.choice = -1
	_input.hold(0)
	_play.tick(_input)


func _report() -> Dictionary:
	var defence: Defence = _play.level.judge
	var planner: Planner = _play.level.hero.part(&"planner")
	var garrison := defence.garrison
	var towers := Array(garrison.built())
	return {
		"phase": _play.phase,
		"lives": _play.lives,
		"hearts": _play.level.hero.part(&"health").left(),
		"counts": _play.level.counts.duplicate(),
		"coins": defence.coins,
		"steps": defence.steps,
		"wave": defence.invasion.wave,
		"cursor": [planner.cursor % DefenceRoads.COLUMNS, floori(planner.cursor / float(DefenceRoads.COLUMNS))],
		"isOpen": planner.is_open,
		"towers": towers.map(func(plot: int) -> Array: return [garrison.design_on(plot).job, garrison.ranks[plot]]),
		"stunned": towers.map(func(plot: int) -> bool: return garrison.stunned_until[plot] > defence.steps),
		"wounds": Array(defence.invasion.wounds),
		"travelled": Array(defence.invasion.travelled),
		"ys": Array(defence.invasion.places).map(func(at: Vector2) -> float: return roundf(at.y)),
	}
