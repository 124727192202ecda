## One of a level's three waves: its line, and all that falls in it, in the order of setting off.
class_name CatchWave
extends RefCounted

const WAVES := 3
## Each wave falls this much faster than the last, and asks this much more running.
const GROWTH := 0.09
const SHORTEST_LEAD := 150
const TAIL_TICKS := 40
## With more bad things than this to a pattern, the last of them come as one curtain with a gap.
const CURTAIN_FROM := 8
const CURTAIN_SHARE := 0.6
const CURTAIN_SPACING := 30.0
const SCATTER := 120.0

var line: CatchLine
var drops: Array[Drop] = []

var _hero: Actor
var _room := 0.0


## Deals a level's showers into waves. Bad things thicken towards the end.
static func deal(downpour: Downpour) -> Array[CatchWave]:
	var level := downpour.level
	var random := RandomNumberGenerator.new()
	random.seed = level.random.seed
	var all := _all_drops(level)
	var dealt: Array[Array] = [[], [], []]
	var bad := all.filter(func(drop: Drop) -> bool: return drop.is_harmful)
	var good := all.filter(func(drop: Drop) -> bool: return not drop.is_harmful)
	for sort: Array in [good, bad]:
		for index: int in sort.size():
			var drop: Drop = sort[index]
			var share := (index + 0.5) / sort.size()
			drop.order = (
				lerpf(share, sqrt(share), 0.5 if good.size() > bad.size() else 0.2) if drop.is_harmful else share
			)
			dealt[int(drop.order * WAVES)].append(drop)
	var waves: Array[CatchWave] = []
	for number: int in WAVES:
		waves.append(CatchWave.new(downpour, number, dealt[number], random))
	return waves


## Each shower's are spaced evenly among the others. Power-ups come one after another.
static func _all_drops(level: Level) -> Array[Drop]:
	var all: Array[Drop] = []
	var showers := level.actors.filter(func(actor: Actor) -> bool: return actor.part(&"shower") != null)
	var tokens: Array[Drop] = []
	for number: int in showers.size():
		var shower: Component = showers[number].part(&"shower")
		for index: int in shower.count:
			var drop := Drop.new(level, shower.member)
			drop.order = (index + (number + 0.5) / showers.size()) / shower.count
			all.append(drop)
			if drop.perk:
				tokens.append(drop)
	for index: int in tokens.size():
		tokens[index].order = (index + 0.8) / (tokens.size() + 0.6)
	all.sort_custom(func(one: Drop, other: Drop) -> bool: return one.order < other.order)
	return all


func _init(downpour: Downpour, number: int, dealt: Array, random: RandomNumberGenerator) -> void:
	_hero = downpour.level.hero
	_room = downpour.room_tiles * Tiles.SIZE
	drops.assign(dealt)
	var growth := 1 + GROWTH * number
	var height := downpour.catcher.rim_y() - Drop.TOP
	var lead := SHORTEST_LEAD
	for drop: Drop in drops:
		var pace := drop.speed * downpour.forecast.fall_percent / 100 * growth / Play.TICKS_PER_SECOND
		drop.fall_ticks = minf(height / pace, Drop.LONGEST_FALL)
		lead = maxi(lead, ceili(drop.fall_ticks))
	var effort := minf(downpour.effort_percent * growth, 90) / 100
	var running: float = _hero.part(&"run").speed / Play.TICKS_PER_SECOND
	line = CatchLine.new(downpour.forecast.rainfall, number, lead, running * effort, random)
	_schedule(number, random)
	drops.sort_custom(func(one: Drop, other: Drop) -> bool: return one.released() < other.released())


func ticks() -> int:
	return line.ticks() + TAIL_TICKS


## The nearest lane to `x` in which this drop cannot touch a hero who keeps to the line.
func fair_lane(drop: Drop, x: float) -> float:
	var passing := drop.fall_ticks * (_hero.box.y + 2 * Catcher.DEPTH) / (_hero.home().y - _hero.box.y)
	return line.clear_of(x, drop.due - 4, drop.due + passing + 4, (_hero.box.x + drop.size.x) / 2 + _room)


## How much the wave can count towards what an exit needs.
func worth(needs: String) -> int:
	var sum := 0
	for drop: Drop in drops:
		sum += drop.score if needs == "score" else int(drop.is_pickup)
	return sum


func _schedule(number: int, random: RandomNumberGenerator) -> void:
	var bad := drops.filter(func(drop: Drop) -> bool: return drop.is_harmful).size()
	var has_curtains := bad > CURTAIN_FROM * CatchLine.PATTERNS_IN_WAVE
	var serial := 0
	var in_curtain := 0
	for drop: Drop in drops:
		var patterns := (drop.order * WAVES - number) * CatchLine.PATTERNS_IN_WAVE
		var is_curtain := drop.is_harmful and has_curtains and fposmod(patterns, 1) > CURTAIN_SHARE
		drop.due = line.tick_of(floorf(patterns) + 0.85 if is_curtain else patterns, not drop.is_harmful)
		drop.lane = line.x_at(drop.due)
		if not drop.is_harmful:
			continue
		serial += 1
		in_curtain = in_curtain + 1 if is_curtain else 0
		var side := 1 if serial & 1 else -1
		var beside := fair_lane(drop, drop.lane + side * 8)
		var further := ((in_curtain - 1) >> 1) * CURTAIN_SPACING if is_curtain else random.randf() * SCATTER
		drop.lane = fair_lane(drop, wrapf(beside + side * further, 10, Bundle.VIEW.x - 10))
		drop.is_aimed = not is_curtain and random.randf() < (0.75 if drop.descent == "aimed" else 0.45)
