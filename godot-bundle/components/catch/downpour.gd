## Runs one level of a catching game: three waves of falling things, then the way out.
class_name Downpour
extends Referee

const DODGE_SCORE := 10
const STAR_SHARE := 0.9
const LESSON_TICKS := 240

@export var effort_percent := 50
@export var room_tiles := 1.0

var forecast: Forecast
var falling: Falling
var catcher: Catcher
## The wave that is under way, from 0.
var number := 0
## What counted towards the exit when it began.
var tally_before := 0
## It has come again because too little was caught.
var is_repeat := false
var is_hero_down := false

var _waves: Array[CatchWave]
var _chain: Chain
var _pickups := 0
var _goods := 0
var _bads := 0


func start() -> void:
	super()
	forecast = actor.part(&"forecast")
	falling = actor.part(&"falling")
	catcher = level.hero.part(&"catcher")
	_chain = actor.part(&"chain")
	_waves = CatchWave.deal(self)
	for each: CatchWave in _waves:
		_pickups += each.worth("collected")
		for drop: Drop in each.drops:
			_bads += int(drop.is_harmful)
			_goods += int(drop.score > 0)


## The Game may ask for more than it did, which the waves that are left could never make up.
func restored() -> void:
	tally_before = mini(tally_before, level.exit.done())
	while number > 0 and tally_before < _due_after(number) and not level.exit.reached:
		number -= 1
		is_repeat = true
		falling.clear()


func tick(_input: InputRecord) -> void:
	level.exit.barred = number < CatchWave.WAVES
	if level.hero.gone:
		is_hero_down = true
		falling.clear()
	elif is_hero_down:
		is_hero_down = false
		_begin_again()
	elif is_raining() and (falling.clock >= wave().ticks() and not falling.done.has(0) or _is_made_up()):
		_end_wave()


func pose() -> StringName:
	return &"hidden"


func wave() -> CatchWave:
	return _waves[mini(number, CatchWave.WAVES - 1)]


func is_raining() -> bool:
	return number < CatchWave.WAVES and not level.hero.gone


func has_goods() -> bool:
	return _goods > 0


## The part of the exit's quota that is due by the end of this wave.
func due() -> int:
	return _due_after(number + 1)


func take(drop: Drop, at: Vector2) -> void:
	if drop.perk:
		PerkToken.give(drop.perk, level.hero)
	else:
		report(&"collected" if drop.is_pickup else &"twinkled", at, chained(drop.score), drop.member)


func hit(drop: Drop, at: Vector2) -> void:
	report(&"struck", at, 0, drop.member)
	var before := level.count(&"hero-hurt")
	if drop.damage > 0:
		Health.strike(level.hero, drop.damage, at, drop.member)
	# Nothing would bring a hero who cannot jump back down.
	level.hero.velocity.y = 0
	if level.count(&"hero-hurt") > before or level.hero.gone:
		_chain.snap()


func land(drop: Drop, at: Vector2) -> void:
	if drop.is_harmful:
		report(&"dodged", at, 0 if has_goods() else chained(DODGE_SCORE), drop.member)
		return
	report(&"missed", at, 0, drop.member)
	if not drop.perk:
		_chain.snap()


func progress() -> float:
	return (number + minf(1, falling.clock / wave().ticks())) / CatchWave.WAVES


func task() -> Array:
	if number >= CatchWave.WAVES:
		return ["finished" if level.exit.reached else "exit-open", ""]
	if level.exit.done() < due():
		return ["task-" + level.exit.needs, "%d/%d" % [level.exit.done(), due()]]
	return ["wave", "%d/%d" % [number + 1, CatchWave.WAVES]]


func hint() -> String:
	if number >= CatchWave.WAVES:
		return "" if level.exit.reached else "exit-open"
	var turn := int(falling.clock / LESSON_TICKS)
	if is_repeat:
		return "wave-again" if turn == 0 else ""
	if forecast.fall_percent > 100:
		return ""
	var lessons := [
		["move", "teach-dodge" if _bads > 0 else ""],
		["teach-chain" if has_goods() else "", "dash" if level.hero.part(&"dash") else ""],
	]
	return lessons[number][turn] if number < 2 and turn < 2 else ""


func feats() -> Array[Array]:
	var unhurt := ["star-unhurt", "", _is_unhurt()]
	if not has_goods():
		return [["star-upright", "", level.count(&"hero-defeated") == 0], unhurt]
	var needed := ceili((_pickups if _pickups > 0 else _goods) * STAR_SHARE)
	var caught := _collected_feat(level.count(&"collected" if _pickups > 0 else &"twinkled"), needed)
	return [caught, unhurt if _bads > 0 else ["star-chain", "×2", level.count(&"chain-grew") > 0]]


func _due_after(waves: int) -> int:
	var worths := _waves.map(func(each: CatchWave) -> int: return each.worth(level.exit.needs))
	var sum := func(total: int, worth: int) -> int: return total + worth
	return ceili(float(level.exit.count) * worths.slice(0, waves).reduce(sum) / maxi(1, worths.reduce(sum)))


## A wave that came again ends as soon as it has made up what was lacking.
func _is_made_up() -> bool:
	return is_repeat and (forecast.keeps_tally or level.assisted) and level.exit.done() >= due()


func _end_wave() -> void:
	is_repeat = level.exit.done() < due()
	if is_repeat:
		_begin_again()
		report(&"repeated", level.hero.centre())
		return
	number += 1
	tally_before = level.exit.done()
	falling.clear()
	for dropper: Dropper in falling.droppers():
		dropper.lose_wave(number == CatchWave.WAVES)
	if number < CatchWave.WAVES:
		report(&"checkpoint", Vector2(Bundle.VIEW.x / 2, 140), 0, str(number + 1))
	else:
		report(&"exit-opened", level.exit.actor.centre())


## Under assist nothing is ever taken back.
func _begin_again() -> void:
	falling.clear()
	if not forecast.keeps_tally and not level.assisted:
		level.counts[level.exit.needs] = tally_before
