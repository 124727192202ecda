## The invaders who are on the road, as rows of packed arrays, and the timetable that sends them.
class_name Invasion
extends Component

## However many a wave holds, all set out within this many steps.
const LONGEST_WAVE := 660.0
const SLOWED_PACE := 0.55
const SLOWED_BOSS_PACE := 0.8
const QUAKE_WARNING := 70
const QUAKE_RADIUS := 56.0

## How many waves have begun.
var wave := 0
var wave_began_at := 0
## How many of this wave, and of all waves, have set out.
var sent := 0
var serial := 0
var quake_at := 0

## Each row's index in `plans`, and in the map's routes.
var raids := PackedInt32Array()
var routes := PackedInt32Array()
var serials := PackedInt32Array()
var travelled := PackedFloat32Array()
var places := PackedVector2Array()
## The health that has been lost, so that a maker's change to a cast member shows at once.
var wounds := PackedFloat32Array()
var slowed_until := PackedInt32Array()
var struck_at := PackedInt32Array()

var plans: Array[DefenceRaid] = []

var _total := 0
var _defence: Defence
## For each wave, the step at which each invader sets out, and its index in `plans`.
var _timetables: Array[Array] = []


func prepare(defence: Defence) -> void:
	_defence = defence
	for roster: Actor in level.actors:
		if roster.part(&"raid") and roster.part(&"release"):
			plans.append(DefenceRaid.new(roster, defence.threat_percent))
	var numbers := {}
	for plan: DefenceRaid in plans:
		numbers[plan.wave] = true
		_total += plan.count
	var in_order := numbers.keys()
	in_order.sort()
	for plan: DefenceRaid in plans:
		plan.wave = in_order.find(plan.wave) + 1
	for number: int in in_order.size():
		_timetables.append(_timetable_for(number + 1))


## The maker may have changed the waves or the road since the snapshot.
func restored() -> void:
	wave = mini(wave, wave_count())
	for row: int in range(raids.size() - 1, -1, -1):
		if raids[row] >= plans.size() or routes[row] >= _defence.roads.routes.size():
			_remove(row)


func reset() -> void:
	for row: int in range(raids.size() - 1, -1, -1):
		_remove(row)
	wave = 0
	sent = 0
	serial = 0


func wave_count() -> int:
	return _timetables.size()


func plans_of(number: int) -> Array[DefenceRaid]:
	return plans.filter(func(plan: DefenceRaid) -> bool: return plan.wave == number)


func has_sent_all() -> bool:
	return wave == 0 or sent >= _timetables[wave - 1].size()


func share_ended() -> float:
	return float(serial - raids.size()) / maxi(1, _total)


func begin_wave() -> void:
	wave += 1
	wave_began_at = _defence.steps
	sent = 0


func boss_row() -> int:
	for row: int in raids.size() if wave == wave_count() else 0:
		if plans[raids[row]].is_boss:
			return row
	return -1


func is_quaking(row: int) -> bool:
	return plans[raids[row]].quake_ticks > 0 and _defence.steps > quake_at - QUAKE_WARNING


func step() -> void:
	var now := _defence.steps
	while not has_sent_all() and _timetables[wave - 1][sent].x <= now - wave_began_at:
		_send(_timetables[wave - 1][sent].y)
	for row: int in range(raids.size() - 1, -1, -1):
		var plan := plans[raids[row]]
		if plan.quake_ticks > 0 and is_quaking(row):
			_quake(row, plan)
			continue
		var drag := (SLOWED_BOSS_PACE if plan.is_boss else SLOWED_PACE) if now < slowed_until[row] else 1.0
		var route := _defence.roads.routes[routes[row]]
		travelled[row] += plan.pace * drag
		places[row] = route[mini(int(travelled[row]), route.size() - 1)]
		if travelled[row] >= route.size():
			_remove(row)
			_defence.suffer(plan)


## The row of whoever is nearest to getting through, among those within reach of a point, or -1.
func foremost(from: Vector2, reach: float, takes_fliers: bool) -> int:
	var found := -1
	var least := INF
	for row: int in raids.size():
		if places[row].distance_squared_to(from) > reach * reach or (plans[raids[row]].flies and not takes_fliers):
			continue
		var left := _defence.roads.routes[routes[row]].size() - travelled[row]
		if left < least:
			least = left
			found = row
	return found


## A row that is beaten is taken out at once, so a loop that wounds several runs backwards.
func wound(row: int, damage: float, job: String) -> void:
	var plan := plans[raids[row]]
	wounds[row] += damage * plan.share_taken(job)
	struck_at[row] = level.ticks
	if wounds[row] < plan.health:
		return
	var at := places[row]
	_remove(row)
	var paid := _defence.earn(plan.bounty)
	_defence.report(&"boss-defeated" if plan.is_boss else &"enemy-defeated", at, plan.score, str(paid))
	_defence.windfall.drop_due(at)


func _timetable_for(number: int) -> Array[Vector2i]:
	var length := 1.0
	for plan: DefenceRaid in plans_of(number):
		length += plan.count * plan.gap
	var haste := minf(1, LONGEST_WAVE / length)
	var timetable: Array[Vector2i] = []
	var due := 0.0
	for plan: DefenceRaid in plans_of(number):
		for _each: int in plan.count:
			due += plan.gap * haste if timetable else 0.0
			timetable.append(Vector2i(int(due), plans.find(plan)))
	return timetable


func _send(index: int) -> void:
	var plan := plans[index]
	var route := _defence.roads.route_for(serial, plan.flies)
	sent += 1
	serial += 1
	raids.append(index)
	routes.append(route)
	serials.append(serial)
	travelled.append(0)
	places.append(_defence.roads.routes[route][0])
	wounds.append(0)
	slowed_until.append(0)
	struck_at.append(-Play.TICKS_PER_SECOND)
	if plan.is_boss:
		quake_at = _defence.steps + plan.quake_ticks
		_defence.report(&"boss-came", places[-1])


func _quake(row: int, plan: DefenceRaid) -> void:
	if _defence.steps < quake_at:
		return
	quake_at = _defence.steps + plan.quake_ticks
	_defence.garrison.stun_within(places[row], QUAKE_RADIUS, plan.stun_ticks)
	_defence.report(&"quaked", places[row])


func _remove(row: int) -> void:
	raids.remove_at(row)
	routes.remove_at(row)
	serials.remove_at(row)
	travelled.remove_at(row)
	places.remove_at(row)
	wounds.remove_at(row)
	slowed_until.remove_at(row)
	struck_at.remove_at(row)
