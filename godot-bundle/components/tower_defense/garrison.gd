## The towers on a map, as packed arrays by plot, and the shots that they have in the air.
class_name Garrison
extends Component

const SPLASH_RADIUS := 27.0
## How long a slowing tower's chill lasts, by its rank.
const CHILL_STEPS: Array[int] = [75, 115, 160]
## A tower with nobody in reach looks again this much later.
const LOOK_STEPS := 4
## Pixels a step.
const SHOT_PACES: Dictionary[String, float] = {"rapid": 5.0, "long": 9.0, "splash": 2.4}

## The key in `_designs` of what stands on each plot, or nothing.
var standing := PackedStringArray()
var ranks := PackedInt32Array()
var spent := PackedInt32Array()
var ready_at := PackedInt32Array()
var fired_at := PackedInt32Array()
var stunned_until := PackedInt32Array()
var facings := PackedInt32Array()
## The maker's own towers that have been put up, and so are not put up again once sold.
var raised := PackedStringArray()

## Each shot is the plot that it came from, its target's serial, and the steps at which it left and lands.
var shots := PackedVector4Array()
var shot_ends := PackedVector2Array()

## Those that can be built.
var offered: Array[TowerDesign] = []

var _defence: Defence
var _designs: Dictionary[String, TowerDesign] = {}
var _built := PackedInt32Array()
var _has_only_splash := true


func prepare(defence: Defence) -> void:
	_defence = defence
	for other: Actor in level.actors:
		var release := other.part(&"release")
		var numbers: Dictionary = LevelBuilder.parts_of(level, release.member).get("tower", {}) if release else {}
		if numbers:
			offered.append(TowerDesign.of_cast(release.member, numbers))
			_designs[offered[-1].key] = offered[-1]
			_has_only_splash = _has_only_splash and numbers.job == "splash"
		elif other.part(&"tower"):
			var own := TowerDesign.of_actor(other)
			_designs[own.key] = own
	reset()


func reset() -> void:
	for column: Variant in [standing, ranks, spent, ready_at, fired_at, stunned_until, facings]:
		column.clear()
		column.resize(DefenceRoads.PLOTS)
	for column: Variant in [raised, shots, shot_ends]:
		column.clear()
	for other: Actor in level.actors:
		if other.part(&"clutter"):
			other.gone = false
	restored()


## The maker may have changed the towers or the ground since the snapshot.
func restored() -> void:
	_built.clear()
	for plot: int in standing.size():
		var design := design_on(plot)
		if design and (design.plot == plot or (design.plot < 0 and _defence.roads.is_firm(plot))):
			_built.append(plot)
		elif standing[plot]:
			raised.erase(standing[plot])
			standing[plot] = ""
			_defence.coins += spent[plot]
	for design: TowerDesign in _designs.values():
		if design.plot >= 0 and design.key not in raised and not standing[design.plot]:
			raised.append(design.key)
			_put_up(design.plot, design, 0)
	_built.sort()


func built() -> PackedInt32Array:
	return _built


func design_on(plot: int) -> TowerDesign:
	return _designs.get(standing[plot])


func clutter_on(plot: int) -> Actor:
	for other: Actor in level.actors:
		if other.role == "hazard" and not other.gone and DefenceRoads.plot_at(other.position + Vector2.UP) == plot:
			return other if other.part(&"clutter") else null
	return null


## Bombs miss fliers, unless nothing else can be built.
func hits_fliers(design: TowerDesign) -> bool:
	return design.job != "splash" or _has_only_splash


## Before the first wave, a change of mind costs nothing.
func refund_for(plot: int) -> int:
	return spent[plot] if _defence.invasion.wave == 0 else floori(spent[plot] * _defence.refund_percent / 100.0)


func build(plot: int, design: TowerDesign) -> void:
	_put_up(plot, design, design.price)
	_built.sort()
	_defence.on_built()


func upgrade(plot: int, price: int) -> void:
	ranks[plot] += 1
	spent[plot] += price


func sell(plot: int) -> void:
	standing[plot] = ""
	_built.erase(plot)


func stun_within(at: Vector2, radius: float, stun_steps: int) -> void:
	for plot: int in _built:
		if DefenceRoads.middle_of(plot).distance_to(at) <= radius:
			stunned_until[plot] = _defence.steps + stun_steps
			ready_at[plot] = maxi(ready_at[plot], stunned_until[plot])


func step() -> void:
	for index: int in range(shots.size() - 1, -1, -1):
		_fly(index)
	for plot: int in _built:
		if _defence.steps >= ready_at[plot]:
			_attack(plot, design_on(plot))


func _put_up(plot: int, design: TowerDesign, price: int) -> void:
	standing[plot] = design.key
	ranks[plot] = 0
	spent[plot] = price
	ready_at[plot] = _defence.steps
	fired_at[plot] = -Play.TICKS_PER_SECOND
	stunned_until[plot] = 0
	facings[plot] = -1 if _defence.roads.gates[0].x < DefenceRoads.middle_of(plot).x else 1
	_built.append(plot)


func _attack(plot: int, design: TowerDesign) -> void:
	var invasion := _defence.invasion
	var now := _defence.steps
	var from := DefenceRoads.middle_of(plot)
	var reach := design.reach_at(ranks[plot])
	var target := invasion.foremost(from, reach, hits_fliers(design))
	ready_at[plot] = now + (design.every_steps if target >= 0 else LOOK_STEPS)
	if target < 0:
		return
	var to := invasion.places[target]
	fired_at[plot] = now
	facings[plot] = -1 if to.x < from.x else 1
	_defence.report(StringName("fired-" + design.job), from)
	if design.job != "slow":
		var flight := maxi(2, ceili(from.distance_to(to) / SHOT_PACES.get(design.job, 5.0)))
		shots.append(Vector4(plot, invasion.serials[target], now, now + flight))
		shot_ends.append(to)
		return
	for row: int in range(invasion.raids.size() - 1, -1, -1):
		if invasion.places[row].distance_to(from) <= reach:
			invasion.slowed_until[row] = maxi(invasion.slowed_until[row], now + CHILL_STEPS[ranks[plot]])
			invasion.wound(row, design.damage_at(ranks[plot]), design.job)


func _fly(index: int) -> void:
	var invasion := _defence.invasion
	var target := invasion.serials.find(int(shots[index].y))
	if target >= 0:
		shot_ends[index] = invasion.places[target]
	if _defence.steps < shots[index].w:
		return
	var plot := int(shots[index].x)
	var design := design_on(plot)
	var at := shot_ends[index]
	shots.remove_at(index)
	shot_ends.remove_at(index)
	if design and design.job == "splash":
		_burst(at, design, ranks[plot])
	elif design and target >= 0:
		invasion.wound(target, design.damage_at(ranks[plot]), design.job)


func _burst(at: Vector2, design: TowerDesign, rank: int) -> void:
	var invasion := _defence.invasion
	_defence.report(&"burst", at)
	for row: int in range(invasion.raids.size() - 1, -1, -1):
		var is_exposed := hits_fliers(design) or not invasion.plans[invasion.raids[row]].flies
		if is_exposed and invasion.places[row].distance_to(at) <= SPLASH_RADIUS:
			invasion.wound(row, design.damage_at(rank), design.job)
