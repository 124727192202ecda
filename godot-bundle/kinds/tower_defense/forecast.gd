## The bot's sums: how much damage the towers would do to each group of the next waves, and what one more would add.
class_name DefenceForecast
extends RefCounted

const WAVES_AHEAD := 3
const SAMPLE_PIXELS := 12
## What slowing adds to the towers near it, over a stretch of road this long.
const SLOWING := 0.5
const SLOWED_STRETCH := 160.0
## Counted as done already, so that the first tower's gain is finite.
const HEAD_START := 0.25

var _defence: Defence
var _due: Array[DefenceRaid] = []
## For each of `_due`, the share of its health that the towers would take.
var _taken := PackedFloat32Array()
## Pixels of road and of flight within a reach of a plot.
var _covers: Dictionary[Vector2i, Vector2] = {}


func _init(defence: Defence) -> void:
	_defence = defence


func take_stock() -> void:
	var invasion := _defence.invasion
	var garrison := _defence.garrison
	var first := mini(invasion.wave + int(invasion.has_sent_all()), invasion.wave_count())
	_due = invasion.plans.filter(
		func(plan: DefenceRaid) -> bool: return plan.wave >= first and plan.wave < first + WAVES_AHEAD
	)
	_taken.clear()
	for plan: DefenceRaid in _due:
		var share := HEAD_START
		for plot: int in garrison.built():
			share += _share(plot, garrison.design_on(plot), garrison.ranks[plot], plan)
		_taken.append(share)


## It counts most against whoever the towers are least ready for, and whoever comes soonest.
func gain(plot: int, design: TowerDesign, rank: int) -> float:
	if _cover(plot, design.reach_at(rank)) == Vector2.ZERO:
		return 0.0
	var sum := 0.0
	for index: int in _due.size():
		var plan := _due[index]
		var more := _share(plot, design, rank, plan) - (_share(plot, design, rank - 1, plan) if rank > 0 else 0.0)
		var stake := plan.count * plan.harm / pow(2, maxi(0, plan.wave - _defence.invasion.wave - 1))
		sum += stake * (pow(_taken[index], -2) - pow(_taken[index] + more, -2))
	return sum


## The share of a group's health that one tower takes as it goes by, if its whole wave were like it.
func _share(plot: int, design: TowerDesign, rank: int, plan: DefenceRaid) -> float:
	if plan.flies and not _defence.garrison.hits_fliers(design):
		return 0.0
	var cover := _cover(plot, design.reach_at(rank))[int(plan.flies)]
	var spacing := plan.gap * plan.pace
	var steps := (cover + minf(cover * 3, (plan.count - 1) * spacing)) / plan.pace
	var blow := plan.health / ceilf(plan.health / (design.damage_at(rank) * plan.share_taken(design.job)))
	var caught := 1.0
	if design.job == "splash" or design.job == "slow":
		var width := Garrison.SPLASH_RADIUS if design.job == "splash" else cover * 0.6
		caught = minf(plan.count, 1 + width / spacing * 0.8)
	var rate := blow * caught / design.every_steps
	if design.job == "slow":
		rate += _neighbours_rate(plot, design, plan) * SLOWING * minf(1, cover / SLOWED_STRETCH)
	return rate * steps / (plan.count * plan.health)


## The damage a step of the towers near a plot, unless another slows invaders there already.
func _neighbours_rate(plot: int, slower: TowerDesign, plan: DefenceRaid) -> float:
	var garrison := _defence.garrison
	var rate := 0.0
	for other: int in garrison.built():
		var design := garrison.design_on(other)
		var apart := DefenceRoads.middle_of(other).distance_to(DefenceRoads.middle_of(plot))
		if other == plot or apart > slower.reach + design.reach / 2:
			continue
		if design.job == "slow":
			return 0.0
		rate += design.damage_at(garrison.ranks[other]) * plan.share_taken(design.job) / design.every_steps
	return rate


func _cover(plot: int, reach: float) -> Vector2:
	var key := Vector2i(plot, roundi(reach))
	if not _covers.has(key):
		var roads := _defence.roads
		var middle := DefenceRoads.middle_of(plot)
		var pixels := Vector2.ZERO
		for index: int in roads.routes.size():
			var route := roads.routes[index]
			for along: int in range(0, route.size(), SAMPLE_PIXELS):
				if route[along].distance_squared_to(middle) <= reach * reach:
					pixels[int(index >= roads.road_routes)] += SAMPLE_PIXELS
		_covers[key] = pixels / Vector2(roads.road_routes, roads.gates.size())
	return _covers[key]
