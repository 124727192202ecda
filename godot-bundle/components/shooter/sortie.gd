## Runs one stage of a shooter: its waves by the clock, then the boss, then the way out.
class_name Sortie
extends Component

enum Leg { WAVES, WARNING, BOSS, FINALE, EXIT }

const WARNING_TICKS := 150
const FINALE_TICKS := 150
## An empty sky is never waited in for longer than this.
const LULL_TICKS := 50
const ENCORE_TICKS := 110

@export var upward := false
@export var rank := 0
@export var guns := 1
@export var survive_seconds := 0

## Typed as a plain number, since a snapshot passes over enums.
var leg: int = Leg.WAVES
var leg_began_at := 0
var clock := 0
var encore_at := 0
var is_past_halfway := false

var air: Airspace
var chain: Chain
var shots: HeroShots
var boss: Actor
## In the order of their times.
var waves: Array[Wave] = []
## Those with anyone out.
var active: Array[Wave] = []

var _waiting: Array[Wave] = []


## Others may start before it does, so this also gives it what they need.
static func of(in_level: Level) -> Sortie:
	if not in_level.judge:
		for each: Actor in in_level.actors:
			var sortie: Sortie = each.part(&"sortie")
			if sortie:
				in_level.judge = sortie
				sortie.air = Airspace.new(sortie.upward)
	return in_level.judge


func start() -> void:
	of(level)
	chain = actor.part(&"chain")
	shots = actor.part(&"heroShots")
	var busy: Array[Actor] = []
	for other: Actor in level.actors:
		var wave: Wave = other.part(&"wave")
		if wave:
			waves.append(wave)
		elif other != level.hero:
			busy.append(other)
		if other.route is Flagship:
			boss = other
	waves.sort_custom(func(one: Wave, other: Wave) -> bool: return one.at_seconds < other.at_seconds)
	level.keep_awake(busy)
	level.happened.connect(_on_happened)
	restored()


func restored() -> void:
	# The boss may have been added or taken away since.
	if (leg > Leg.BOSS and boss and not boss.gone) or (leg in [Leg.WARNING, Leg.BOSS] and not boss):
		leg = Leg.WAVES
	_waiting.assign(waves.filter(func(wave: Wave) -> bool: return wave.releases == 0))
	_list_active()


func tick(_input: InputRecord) -> void:
	var any_ended := false
	for wave: Wave in active:
		wave.fly()
		any_ended = any_ended or wave.flying == 0
	if any_ended:
		_list_active()
	var waited := level.ticks - leg_began_at
	if leg == Leg.WAVES:
		_send_waves()
	elif leg == Leg.WARNING and waited >= WARNING_TICKS:
		boss.route.call_in()
		_begin(Leg.BOSS)
	elif leg == Leg.BOSS and boss.gone:
		_begin(Leg.FINALE)
	elif leg == Leg.FINALE and waited >= FINALE_TICKS:
		_open_exit()
	elif leg == Leg.EXIT and level.exit and not level.exit.is_open():
		# The goal was changed during play.
		_begin(Leg.WAVES)
	if leg != Leg.WAVES and not is_boss_open():
		chain.keep()


func last_tick() -> int:
	var last_wave := waves[-1].at_seconds if waves else 0.0
	return ceili(maxf(last_wave, survive_seconds) * Play.TICKS_PER_SECOND)


func is_won() -> bool:
	return leg >= Leg.FINALE


func is_boss_open() -> bool:
	return leg == Leg.BOSS and not boss.gone and boss.route.has_arrived()


func boss_bounds() -> Rect2:
	return boss.bounds()


func hurt_boss(damage: int) -> void:
	var health: Health = boss.part(&"health")
	chain.keep()
	boss.announce(&"boss-struck")
	health.lose(damage)


## The centre of the nearest thing worth shooting, or infinity.
func nearest_target(from: Vector2) -> Vector2:
	var nearest := boss.centre() if is_boss_open() else Vector2.INF
	var least := from.distance_squared_to(nearest)
	for wave: Wave in active:
		if wave.breed.is_hostile:
			for index: int in wave.healths.size():
				if from.distance_squared_to(wave.places[index]) < least and wave.is_in_view(index):
					nearest = wave.places[index]
					least = from.distance_squared_to(nearest)
	return nearest


func blast(damage: int) -> void:
	_clear_shots()
	for wave: Wave in active:
		wave.hurt_all(damage)
	if is_boss_open():
		level.event_place = boss.centre()
		hurt_boss(damage)


func drop_loot(at: Vector2) -> void:
	for wave: Wave in active:
		if wave.formation == "drops" and wave.drop(at):
			return


## Announces what happened to a wave's member, which has no actor of its own.
func tell(event: StringName, at: Vector2, member: String, score := 0) -> void:
	level.event_place = at
	level.event_item = member
	actor.announce(event, score)


func star_marks() -> Array[bool]:
	return FlightStars.marks(level, waves)


func _send_waves() -> void:
	clock += int(not level.hero.gone)
	if _waiting and _waiting.size() < waves.size() and active.is_empty() and survive_seconds == 0:
		clock = maxi(clock, _tick_of(_waiting[0]) - LULL_TICKS)
	while _waiting and clock >= _tick_of(_waiting[0]):
		var wave: Wave = _waiting.pop_front()
		if clock - _tick_of(wave) < LULL_TICKS:
			_release(wave)
		else:
			_pass_over(wave)
	if not is_past_halfway and clock * 2 >= last_tick():
		is_past_halfway = true
		actor.announce(&"checkpoint")
	if _waiting or clock < survive_seconds * Play.TICKS_PER_SECOND:
		return
	if survive_seconds > 0 and level.count(&"survived") == 0:
		level.hero.announce(&"survived", 500)
		blast(Crowd.FOREVER)
	if not _send_encore() and not active.any(func(wave: Wave) -> bool: return wave.breed.is_hostile):
		_end_waves()


## Those who got away come round again for as long as the exit needs them. Returns whether it still does.
func _send_encore() -> bool:
	if not level.exit or level.exit.is_open():
		return false
	var wanted := waves.filter(
		func(wave: Wave) -> bool: return wave.owed() > 0 and wave.breed.counts_for(level.exit.needs)
	)
	var next: Wave = null
	for wave: Wave in wanted:
		if wave.flying == 0 and (not next or wave.releases < next.releases):
			next = wave
	if next and (level.ticks >= encore_at or active.is_empty()):
		encore_at = level.ticks + ENCORE_TICKS
		_release(next)
	return not wanted.is_empty()


func _end_waves() -> void:
	if boss and not boss.gone:
		_begin(Leg.WARNING)
		_clear_shots()
		actor.announce(&"boss-warned")
		actor.announce(&"checkpoint")
	elif active.is_empty() and (not level.exit or level.exit.is_open()):
		_open_exit()


func _open_exit() -> void:
	_begin(Leg.EXIT)
	if level.exit and level.exit.actor.route is Arrival:
		level.exit.actor.route.call_in()
	actor.announce(&"exit-opened")


func _release(wave: Wave) -> void:
	if wave.breed.gift and not Boost.suits(wave.breed.gift, level.hero):
		_pass_over(wave)
		return
	wave.release()
	_list_active()


## For a power-up that is of no use, or a wave that was added to the past during play.
func _pass_over(wave: Wave) -> void:
	wave.releases += 1
	wave.restored()


func _list_active() -> void:
	active.assign(waves.filter(func(wave: Wave) -> bool: return wave.flying > 0))


func _tick_of(wave: Wave) -> int:
	return roundi(wave.at_seconds * Play.TICKS_PER_SECOND)


func _begin(next: Leg) -> void:
	leg = next
	leg_began_at = level.ticks


func _clear_shots() -> void:
	actor.announce(&"shots-cleared")
	level.crowd.clear_hostile(Airspace.VIEW.grow(Airspace.VIEW.size.x))


func _on_happened(event: StringName, _actor: Actor, _score: int) -> void:
	match event:
		&"hero-hurt":
			chain.snap()
		&"hero-defeated":
			_set_back()
		&"boss-defeated":
			_clear_shots()
		&"enraged":
			_clear_shots()
			_resend_power_up()


func _set_back() -> void:
	chain.snap()
	_clear_shots()
	if level.hero.part(&"blaster"):
		level.hero.part(&"blaster").downgrade()
	if level.hero.part(&"nova"):
		level.hero.part(&"nova").restock()


## Each phase of the boss gives another chance at a power-up that was missed.
func _resend_power_up() -> void:
	for wave: Wave in waves:
		var is_missed := wave.breed.event == &"boosted" and wave.owed() > 0 and wave.flying == 0
		if is_missed and Boost.suits(wave.breed.gift, level.hero):
			_release(wave)
			return
