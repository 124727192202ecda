## Runs a tower-defense map: calls its waves, keeps the coins, and steps the invaders, towers and pickups.
class_name Defence
extends Referee

const WAITING := -1
## From the first tower to the first wave, and the most that is waited for a wave once the road is empty.
const SHORT_WAIT := 180

@export var waves := 5
@export var start_coins := 100
@export var income_percent := 100
@export var threat_percent := 100
@export var break_seconds := 7
@export var refund_percent := 70
@export var shot := "hero-shot"

var roads: DefenceRoads
var invasion: Invasion
var garrison: Garrison
var windfall: Windfall

## The map's own time, which runs twice a tick at double speed.
var steps := 0
var coins := 0
## The part of a coin that has been earned and not yet paid.
var change := 0.0
## Steps until the next wave. It waits for the first tower, so that standing still gets nowhere.
var countdown := WAITING
var is_fast := false
var leaked := 0
var is_overrun := false


func start() -> void:
	super()
	invasion = actor.part(&"invasion")
	garrison = actor.part(&"garrison")
	windfall = actor.part(&"windfall")
	roads = DefenceRoads.new(level, actor.position)
	invasion.prepare(self)
	garrison.prepare(self)
	windfall.prepare(self)
	coins = start_coins


func tick(_input: InputRecord) -> void:
	if is_overrun and not level.hero.gone:
		_begin_again()
	for _step: int in 2 if is_fast else 1:
		if level.hero.gone or is_won():
			return
		_step_once()


func earn(usual: float) -> int:
	change += usual * income_percent / 100.0
	var paid := floori(change + 0.001)
	change -= paid
	coins += paid
	return paid


func can_call() -> bool:
	return invasion.wave < invasion.wave_count() and invasion.has_sent_all() and not level.hero.gone


## A coin is paid for each second that was not waited.
func call_wave() -> void:
	if not can_call():
		return
	var bonus := earn(maxi(countdown, 0) / float(Play.TICKS_PER_SECOND))
	if bonus > 0:
		report(&"called-early", roads.gates[0], bonus * 10, str(bonus))
	_begin_wave()


## The first tower starts the clock.
func on_built() -> void:
	if invasion.wave == 0 and countdown == WAITING:
		countdown = SHORT_WAIT


func suffer(raid: DefenceRaid) -> void:
	var health: Health = level.hero.part(&"health")
	leaked += raid.harm
	level.last_harm = raid.cast
	report(&"hero-hurt", actor.centre(), 0, str(raid.harm))
	if health and not level.hero.gone:
		health.lose(raid.harm)
	is_overrun = level.hero.gone
	# The plot may offer fewer cards once the map has begun again, and a hero who is down cannot close them.
	if is_overrun:
		level.hero.part(&"planner").is_open = false


func progress() -> float:
	return invasion.share_ended()


func task() -> Array:
	return ["wave", "%d/%d" % [maxi(1, invasion.wave), invasion.wave_count()]]


func feats() -> Array[Array]:
	var health: Health = level.hero.part(&"health")
	var hearts := health.points if health else 1
	var kept := ceili(hearts / 2.0)
	return [["star-hearts", kept, hearts - leaked >= kept], ["star-no-leak", "", leaked == 0]]


func holds_hero() -> bool:
	return invasion.boss_row() >= 0


func drop_hero(point: Vector2) -> bool:
	level.hero.part(&"planner").move_to(DefenceRoads.plot_at(point))
	level.hero.part(&"foreman").arrive()
	return true


func _step_once() -> void:
	steps += 1
	invasion.step()
	garrison.step()
	windfall.step()
	if level.hero.gone or not invasion.has_sent_all():
		return
	if invasion.wave < invasion.wave_count():
		_count_down()
	elif invasion.raids.is_empty():
		windfall.gather_all()
		win()


func _count_down() -> void:
	if countdown == WAITING and invasion.wave > 0:
		countdown = break_seconds * Play.TICKS_PER_SECOND
	var planner: Planner = level.hero.part(&"planner")
	# Nobody is hurried while choosing a tower.
	if countdown == WAITING or (planner and planner.is_open):
		return
	countdown = (mini(countdown, SHORT_WAIT) if invasion.raids.is_empty() else countdown) - 1
	if countdown <= 0:
		_begin_wave()


func _begin_wave() -> void:
	countdown = WAITING
	invasion.begin_wave()
	report(&"wave-began", roads.gates[0])
	report(&"checkpoint", actor.position)


## A life buys another go at the whole map.
func _begin_again() -> void:
	is_overrun = false
	is_fast = false
	coins = start_coins
	change = 0
	countdown = WAITING
	leaked = 0
	invasion.reset()
	garrison.reset()
	windfall.reset()
