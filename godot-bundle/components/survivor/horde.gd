## Brings in what the level's nests release, as a rising trickle and in formations, and sees to those in the field.
class_name Horde
extends Component

## The share of the run by which all have come.
const ALL_OUT := 0.94
## From here on the hero outgrows the horde.
const TOUGHEST_FROM := 0.8
const FIRST_ROOM := 16
const FORMATION_TICKS := 900
const FORMATION_SHARE := 0.42
const WARNING_TICKS := 70
## For each shape, how many times the usual speed and health.
const BUILDS: Dictionary[String, Vector2] = {
	"ring": Vector2(0.7, 1.0),
	"stampede": Vector2(3.8, 0.7),
	"wall": Vector2(1.2, 1.5),
	"swarm": Vector2(1.6, 0.45),
	"pincer": Vector2(1.15, 0.9),
	"giants": Vector2(0.8, 3.5),
	"elite": Vector2(1.15, 11),
	"veteran": Vector2(0.95, 1.4),
}
const GUISES: Dictionary[String, StringName] = {
	"giants": &"giants", "elite": &"giants", "wall": &"veterans", "veteran": &"veterans", "swarm": &"runts"
}
const FRENZY: Array[String] = ["swarm", "pincer", "ring"]

@export var growth := 5.0
@export var most_alive := 300

## How many of each sort have come.
var given := PackedInt32Array()
var released := 0
var alive := 0
var trickle_owed := 0.0
var formation_owed := 0.0
## The formation that is on its way, if any: when it comes by the clock, and the line that it will take.
var coming := ""
var comes_at := 0
var through := Vector2.ZERO
var way := Vector2.RIGHT
var lane_busy_until := 0
## The full health of each elite, by its serial.
var elites := {}
var was_down := false

var _run: HordeRun


func start() -> void:
	_run = HordeRun.of(level)
	given.resize(_run.enemies.size())
	alive = _run.placed
	level.crowd.struck.connect(_on_struck)


## The nests may have been changed since, and a sort of enemy or the boss taken out.
func restored() -> void:
	given.resize(_run.enemies.size())
	var crowd := level.crowd
	for row: int in crowd.size():
		var cast := crowd.casts[row]
		if cast.is_empty() and not _run.boss:
			crowd.ticks_left[row] = 0
		elif cast and not level.crowd_boxes.has(cast) and crowd.chase_speeds[row] > 0 and crowd.ticks_left[row] > 0:
			alive -= 1


func tick(_input: InputRecord) -> void:
	if was_down and not level.hero.gone:
		blast(110)
	was_down = level.hero.gone
	if was_down or _run.onslaught.is_over:
		return
	_trickle()
	_form_up()
	if level.ticks % 20 == 0:
		_call_back_strays()


## Fells all round the hero but elites and the boss, who are only hurt.
func blast(radius: float) -> void:
	var crowd := level.crowd
	var centre := level.hero.centre()
	for row: int in crowd.chasers_within(centre, radius):
		var is_mighty := elites.has(crowd.serials[row]) or crowd.casts[row].is_empty()
		crowd.hurt(row, 6 * _toughness() if is_mighty else crowd.points[row])
	for row: int in crowd.size():
		if crowd.hostile[row] and crowd.chase_speeds[row] == 0:
			crowd.ticks_left[row] = 0
	_run.tell(&"blasted", centre)


## Whether a stampede has yet to reach the place that it was aimed at.
func is_lane_busy() -> bool:
	return coming.is_empty() and _run.onslaught.clock < lane_busy_until


func disperse() -> void:
	var crowd := level.crowd
	for row: int in crowd.size():
		if crowd.chase_speeds[row] > 0 and crowd.ticks_left[row] > 0:
			_run.tell(&"dispersed", crowd.positions[row])
		crowd.ticks_left[row] = 0
	coming = ""
	lane_busy_until = 0
	elites.clear()


## How many should have come by this tick of the clock: few at first, and then ever more.
func _due(clock: int) -> float:
	var along := minf(1, clock / (_run.ticks * ALL_OUT))
	return _run.to_release * (0.15 * along + 0.85 * along * along)


func _toughness() -> float:
	var along := minf(_run.onslaught.progress() / TOUGHEST_FROM, 1) * _run.growth
	# A few must put up the fight of many.
	var scarcity := clampf(sqrt(_run.ticks / 30.0 / maxi(1, _run.to_release)), 1, 3)
	return 1 + growth * along * sqrt(along) * scarcity * _run.toughness


func _trickle() -> void:
	var run := _run.onslaught
	trickle_owed += (_due(run.clock) - _due(run.clock - 1)) * (1.0 if run.wave == 0 else 1 - FORMATION_SHARE)
	if run.progress() > ALL_OUT and coming.is_empty():
		trickle_owed += 0.25
	# A hero who is still weak is not buried: what is held back comes later.
	if (
		trickle_owed >= 1
		and alive < mini(most_alive, FIRST_ROOM + int(most_alive * run.progress() * run.progress() * 1.5))
	):
		trickle_owed -= 1
		_release(_trickling_build(), HordeFormations.rim(_run, _run.any_way()))
	if run.clock - run.wave_began == floori(run.wave_ticks() * 0.6) and not run.is_last_wave():
		if _release("elite", HordeFormations.rim(_run, _run.any_way())):
			trickle_owed -= 1
			elites[level.crowd.serials[-1]] = level.crowd.points[-1]
			_run.tell(&"elite-came", level.crowd.positions[-1])
		else:
			_run.spoils.rain(HordeSpoils.CHEST)


## Veterans grow commoner as the run goes on, and a wave of runts or giants has some between its formations.
func _trickling_build() -> String:
	var luck := level.random.randf()
	var shape := _run.onslaught.shape()
	if luck < _run.onslaught.progress() * 0.7 - 0.2:
		return "veteran"
	return shape if luck > {"swarm": 0.6, "giants": 0.94}.get(shape, 1.0) else ""


func _form_up() -> void:
	var run := _run.onslaught
	var elapsed := run.clock - run.wave_began
	if run.wave > 0 and elapsed % FORMATION_TICKS == 0 and elapsed < run.wave_ticks():
		var until := run.wave_began + mini(elapsed + FORMATION_TICKS, run.wave_ticks())
		formation_owed += (_due(until) - _due(run.clock)) * FORMATION_SHARE
		if formation_owed >= 1 and released < _run.to_release:
			_warn(
				FRENZY[floori(float(elapsed) / FORMATION_TICKS) % FRENZY.size()] if run.is_last_wave() else run.shape()
			)
	if coming.is_empty() or run.clock < comes_at:
		return
	var count := mini(floori(formation_owed), most_alive - alive)
	formation_owed -= maxi(0, count)
	if coming == "stampede":
		lane_busy_until = run.clock + ceili(HordeFormations.OFFSTAGE / (_run.enemies[0].speed * BUILDS.stampede.x))
	for index: int in count:
		var at := HordeFormations.place(_run, coming, index, count, through, way)
		# Each giant brings two of the usual size.
		if _release("" if coming == "giants" and index % 3 > 0 else coming, at) and coming == "ring":
			_run.tell(&"rose", at)
	coming = ""


func _warn(shape: String) -> void:
	coming = shape
	comes_at = _run.onslaught.clock + WARNING_TICKS
	through = level.hero.centre()
	way = Compass.way(level.random.randi_range(0, 1) * (Compass.STEPS >> 1)) if shape == "wall" else _run.any_way()
	_run.tell(&"warned", through, shape)


func _release(shape: String, at: Vector2) -> bool:
	var next := HordeSort.next_of(_run.enemies, given, _run.onslaught.wave % maxi(1, given.size()))
	if next < 0:
		return false
	var sort := _run.enemies[next]
	var build: Vector2 = BUILDS.get(shape, Vector2.ONE)
	var marches := shape == "wall" or shape == "stampede"
	# A rank keeps in step, whatever sorts are in it.
	var speed := build.x * (_run.enemies[0].speed if marches else sort.speed * level.random.randf_range(0.9, 1.1))
	var cast: String = sort.guises.get(GUISES.get(shape, &""), sort.cast)
	level.crowd.add_chaser(cast, at, speed, sort.points * build.y * _toughness(), sort.damage)
	if marches:
		level.crowd.turns[-1] = 0
		level.crowd.velocities[-1] = way * speed
	given[next] += 1
	released += 1
	alive += 1
	return true


## Nobody is lost: those who have marched past or been left behind come again from ahead.
func _call_back_strays() -> void:
	var crowd := level.crowd
	var view := _run.view()
	var near := view.grow(70)
	for row: int in crowd.size():
		if near.has_point(crowd.positions[row]) or crowd.chase_speeds[row] == 0 or crowd.casts[row].is_empty():
			continue
		if crowd.turns[row] == 0:
			if crowd.velocities[row].dot(view.get_center() - crowd.positions[row]) > 0:
				continue
			crowd.turns[row] = Crowd.USUAL_TURN
			crowd.chase_speeds[row] = _run.sort_of(crowd.casts[row]).speed
			crowd.velocities[row] = Vector2.ZERO
		var ahead: Vector2 = level.hero.part(&"steer").heading
		crowd.move(row, HordeFormations.rim(_run, Compass.turn(ahead, level.random.randi_range(-14, 14))))


func _on_struck(row: int, _damage: float) -> void:
	var crowd := level.crowd
	if crowd.ticks_left[row] > 0 or crowd.casts[row].is_empty():
		return
	var at := crowd.positions[row]
	alive -= 1
	_run.tell(&"enemy-defeated", at, crowd.casts[row], _run.sort_of(crowd.casts[row]).score)
	_run.spoils.reward_kill(at)
	if elites.erase(crowd.serials[row]):
		_run.tell(&"elite-defeated", at, crowd.casts[row], 250)
		_run.spoils.drop(HordeSpoils.CHEST, at)
