## Plays with the mouse: buys whatever does most for its price against the waves to come, and gathers pickups.
extends Bot

const CLICK_TICKS := 14
const SAMPLE_PIXELS := 12
## A tower that sees any road is busy for as long as a wave takes to pass, which is worth this much road.
const PASSING := 130.0
## How many a blow catches, by job, among ordinary invaders and in a swarm.
const CATCH: Dictionary[String, Vector2] = {"splash": Vector2(1.35, 4.0), "slow": Vector2(2.0, 6.0)}
## What slowing adds to the towers that share its stretch of road.
const SLOWING := 0.4
## What has to be saved up for is worth this much less.
const SAVING := 0.85

var _level: Level
var _defence: Defence
var _planner: Planner
var _wait := 0
var _plot := -1
var _card := 0
var _price := 0
var _planned_in_wave := -1
## Pixels of road and of flight within a reach of a plot.
var _covers: Dictionary[Vector2i, Vector2] = {}


func distance_left() -> float:
	return 1.0 - Referee.of(play.level).progress()


func _think() -> void:
	if _level != play.level:
		_level = play.level
		_defence = _level.judge
		_planner = _level.hero.part(&"planner")
		_covers.clear()
		_plot = -1
	input.hold(0)
	_wait -= 1
	if _wait > 0:
		return
	_wait = CLICK_TICKS + skill.reaction * (8 if random.randf() < skill.slip else 2)
	if _planner.is_open:
		_choose_card()
		return
	if _plot < 0 or _planned_in_wave != _defence.invasion.wave:
		_plan()
	if _plot >= 0 and _price <= _defence.coins:
		_click(DefenceRoads.middle_of(_plot))
	elif _defence.invasion.wave == 0 and _defence.countdown == Defence.WAITING:
		_click(DefencePanel.CALL.get_center())
	elif _defence.windfall.places and random.randf() >= skill.blindness:
		input.pointer = _defence.windfall.places[0]


func _click(at: Vector2) -> void:
	input.pointer = at
	input.hold(InputRecord.POINTER | InputRecord.MOUSE)


func _choose_card() -> void:
	var offers := _planner.offers()
	if _planner.cursor == _plot and _card < offers.size() and offers[_card].price <= _defence.coins:
		_click(_planner.card_area(_card).get_center())
	else:
		input.hold(InputRecord.DASH)
	_plot = -1


## A careless player goes by the look of a plot, and by no sums.
func _plan() -> void:
	var is_careless: bool = random.randf() < skill.blindness
	var worths := _worths_by_job()
	var best := 0.0
	_planned_in_wave = _defence.invasion.wave
	_plot = -1
	for plot: int in DefenceRoads.PLOTS:
		var offers := PlotOffer.on(_defence, plot)
		for card: int in offers.size():
			var offer := offers[card]
			if offer.act not in ["build", "upgrade"]:
				continue
			var gain := (
				_power(plot, offer.design, offer.rank, worths) - _power(plot, offer.design, offer.rank - 1, worths)
			)
			var value := (random.randf() if is_careless and gain > 0 else gain) / offer.price
			value *= 1.0 if offer.price <= _defence.coins else SAVING
			if value > best and (offer.price <= _defence.coins or _planned_in_wave > 0):
				best = value
				_plot = plot
				_card = card
				_price = offer.price


## For each job, how much of its damage tells on the road and in the air, over the waves that matter now.
func _worths_by_job() -> Dictionary[String, Vector2]:
	var worths: Dictionary[String, Vector2] = {}
	var wave := _defence.invasion.wave
	for job: String in TowerDesign.JOBS:
		var sum := Vector2.ZERO
		var weights := 0.001
		for plan: DefenceRaid in _defence.invasion.plans:
			var weight := plan.count * plan.health / (1.0 + absf(plan.wave - wave - 1)) if plan.wave >= wave else 0.0
			var caught: float = CATCH.get(job, Vector2.ONE)[int(plan.strain == "swarming")] if not plan.is_boss else 1.0
			var wasted := 0.45 if job == "long" and plan.strain == "swarming" else 1.0
			weight *= 1.6 if plan.flies or plan.strain == "armoured" else 1.0
			sum += (Vector2.DOWN if plan.flies else Vector2.RIGHT) * weight * caught * wasted * plan.share_taken(job)
			weights += weight
		worths[job] = sum / weights
	return worths


func _power(plot: int, design: TowerDesign, rank: int, worths: Dictionary[String, Vector2]) -> float:
	if rank < 0:
		return 0.0
	var cover := _cover(plot, design.reach_at(rank))
	var busy := cover + Vector2(minf(cover.x * 2, PASSING), minf(cover.y * 2, PASSING))
	busy.y *= float(_defence.garrison.hits_fliers(design))
	var power := design.damage_at(rank) / design.every_steps * busy.dot(worths.get(design.job, Vector2.ONE))
	return power + (_help_from_slowing(plot) * cover.x * SLOWING if design.job == "slow" else 0.0)


## The damage a step of the towers near a plot, unless another slows invaders there already.
func _help_from_slowing(plot: int) -> float:
	var garrison := _defence.garrison
	var help := 0.0
	for other: int in garrison.built():
		var design := garrison.design_on(other)
		var apart := DefenceRoads.middle_of(other).distance_to(DefenceRoads.middle_of(plot))
		if other != plot and design.job == "slow" and apart < design.reach * 2:
			return 0.0
		if other != plot and apart < design.reach + DefenceRoads.PLOT / 2:
			help += design.damage_at(garrison.ranks[other]) / design.every_steps
	return help


func _cover(plot: int, reach: float) -> Vector2:
	var key := Vector2i(plot, roundi(reach))
	if not _covers.has(key):
		var roads := _defence.roads
		var middle := DefenceRoads.middle_of(plot)
		var cover := Vector2.ZERO
		for index: int in roads.routes.size():
			var route := roads.routes[index]
			var share := (
				Vector2(1.0 / roads.road_routes, 0)
				if index < roads.road_routes
				else Vector2(0, 1.0 / roads.gates.size())
			)
			for along: int in range(0, route.size(), SAMPLE_PIXELS):
				if route[along].distance_squared_to(middle) <= reach * reach:
					cover += share * SAMPLE_PIXELS
		_covers[key] = cover
	return _covers[key]
