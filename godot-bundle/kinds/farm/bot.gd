## Farms through the day: it picks the most pressing errand, walks there and presses the action key.
extends Bot

const NEAR := 1.2
const LONGEST_ERRAND := 900
## After this many plans that led nowhere it rests between them, since each searches the whole farm.
const MOST_IDLE_PLANS := 20
const REST_TICKS := 60
const BED_HOUR := 21.0
## It gives up on a farm that, after a few days to get going, pays less than this.
const LEAST_COINS_A_DAY := 80
const DAYS_TO_GET_GOING := 10

var _farm: Farm
var _hand: Farmhand
var _walk: Walk
var _errands: Errands
## The part to use at the end of the way; the field stands for any of its plots.
var _part: FarmPart
var _way := PackedVector2Array()
var _set_out_at := 0
var _dawdles_until := 0
var _day := -1
var _idle_plans := 0
## Where it stood and how many deeds it had done, at the last plan.
var _planned_from := Vector3.INF
var _was_pressing := false


func distance_left() -> float:
	if not _farm or play.score < (_farm.calendar.day - DAYS_TO_GET_GOING) * LEAST_COINS_A_DAY:
		return INF
	return -(play.score + _hand.deeds)


func _think() -> void:
	if not _farm:
		_farm = Farm.of(play.level)
		_hand = play.level.hero.part(&"farmhand")
		_walk = play.level.hero.part(&"walk")
		_errands = Errands.new(_farm)
	input.move = Vector2.ZERO
	var is_pressing := not _was_pressing and play.ticks >= _dawdles_until and _decide()
	_was_pressing = is_pressing
	input.hold(InputRecord.JUMP if is_pressing else 0)


## Steers, and says whether to press.
func _decide() -> bool:
	var level := play.level
	var angler: Angler = level.hero.part(&"angler")
	if _farm.counter.showing:
		return _browse()
	if angler.is_busy():
		var is_aimed: bool = angler.would_land(level.ticks + 1) or random.randf() < skill.slip * 0.05
		return level.ticks > angler.bite_at + Angler.DEAF_TICKS + skill.reaction and is_aimed
	if level.ticks + 1 < level.hero.steering_from:
		return false
	if not _part or _day != _farm.calendar.day or level.ticks > _set_out_at + LONGEST_ERRAND:
		_plan()
		return false
	if not _way.is_empty():
		_follow()
		return false
	return _arrive()


func _browse() -> bool:
	var counter := _farm.counter
	var wanted := counter.rows().find(_errands.purchase(counter.showing))
	_part = null
	if wanted != counter.cursor and counter.last_move == 0:
		input.move.y = signf(wanted - counter.cursor)
	return wanted == counter.cursor


func _plan() -> void:
	_day = _farm.calendar.day
	_set_out_at = play.level.ticks
	var at := play.level.hero.position
	var from := Vector3(at.x, at.y, _hand.deeds)
	_idle_plans = _idle_plans + 1 if from == _planned_from else 0
	_planned_from = from
	_dawdles_until = play.ticks + (REST_TICKS if _idle_plans > MOST_IDLE_PLANS else skill.reaction)
	for errand: Array in _errands.in_order(_farm.calendar.hour() >= BED_HOUR):
		var goals: Dictionary[Vector2i, FarmPart] = {}
		for part: FarmPart in errand:
			for cell: Vector2i in _errands.places_for(part):
				goals[cell] = part
		if goals.is_empty():
			continue
		if _farm.is_indoors(Yard.spot(goals.keys()[0])) != _farm.is_indoors(at):
			goals.clear()
			for door: FarmPart in _farm.all(&"door"):
				for cell: Vector2i in _errands.places_for(door):
					goals[cell] = door
		_way = _farm.yard.way(Yard.cell_at(at), goals.keys())
		if not _way.is_empty():
			_part = goals[Yard.cell_at(_way[-1])]
			return


func _follow() -> void:
	var away := _way[0] - play.level.hero.position
	var stride := _walk.speed / Play.TICKS_PER_SECOND
	if away.length() < NEAR:
		_way.remove_at(0)
		if not _way.is_empty():
			_follow()
	else:
		input.move = (away / stride).limit_length(1)
	if _part is Pest and not _part.is_raiding():
		_part = null


func _arrive() -> bool:
	var here := Yard.cell_at(play.level.hero.position)
	var toward := _errands.heading_for(_part, here)
	if toward != Vector2i.ZERO and toward != _walk.heading:
		input.move = Vector2(toward) * 0.1
		return false
	var is_wanted := _errands.is_wanted(_part, here) and _hand.job() != &""
	if not is_wanted or _hand.job() not in Farmhand.CHORES:
		_part = null
	return is_wanted
