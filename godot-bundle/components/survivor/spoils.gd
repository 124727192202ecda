## Drops gems, chests and supplies where enemies fall, and draws them to the hero.
class_name HordeSpoils
extends Component

## Things are known by their pictures, and a named pickup by its cast member.
const GEM := "horde-gem"
const CHEST := "treasure-chest"
const HEART := "power-heart"
const MAGNET := "power-magnet"
const BLAST := "horde-blast"
const SPECIAL: Array[String] = [CHEST, HEART, MAGNET, BLAST]
const SUPPLIES: Array[String] = [HEART, MAGNET, HEART, BLAST]
## A thing that lies is looked at in one tick of this many.
const SLICES := 4
const SPECIAL_REACH := 20.0
## A gem joins a heap within this many pixels for each thing that lies about, so that they never carpet the field.
const HEAPING := 1.0
const RECOIL := -1.4
const PULL := 0.22
## Once the clock has run out, the hero's pull grows by this much a tick, so that no gem need be searched for.
const OVERTIME_PULL := 0.3

@export var supply_seconds := 25

var lying := PackedStringArray()
var places := PackedVector2Array()
## How many lie in each heap.
var heaps := PackedInt32Array()
var dropped_at := PackedInt32Array()
var flying := PackedStringArray()
var flying_places := PackedVector2Array()
var flying_heaps := PackedInt32Array()
var flying_speeds := PackedFloat32Array()
## How many gems have fallen in all, from the sky, and of each named pickup.
var gems := 0
var rained := 0
var given := PackedInt32Array()
var supplies := 0

var _run: HordeRun


func start() -> void:
	_run = HordeRun.of(level)
	given.resize(_run.pickups.size())
	for way: Vector2 in Patterns.arc(_run.any_way(), HordeRun.FIRST_GEMS, 7):
		drop(_next_gem(), level.hero.centre() + way * 64)


## The nests may have been changed since.
func restored() -> void:
	given.resize(_run.pickups.size())


func tick(_input: InputRecord) -> void:
	if level.hero.gone:
		return
	# Where there are too few enemies to drop them all, the rest fall from the sky.
	var spare := _run.gems - _run.to_release - _run.placed - HordeRun.FIRST_GEMS
	if rained < floori(spare * minf(1, _run.onslaught.progress() / 0.9)) and not _run.onslaught.is_over:
		rained += 1
		rain(_next_gem())
	_attract()
	_fly()


func drop(thing: String, at: Vector2) -> void:
	var place := _run.firm_ground(at).round()
	var reach := 0.0 if thing in SPECIAL else lying.size() * HEAPING
	for index: int in lying.size():
		if place.distance_to(places[index]) < reach and lying[index] == thing:
			heaps[index] += 1
			dropped_at[index] = level.ticks
			return
	lying.append(thing)
	places.append(place)
	heaps.append(1)
	dropped_at.append(level.ticks)


func rain(thing: String) -> void:
	drop(thing, level.hero.centre() + _run.any_way() * level.random.randf_range(55, 120))


func reward_kill(at: Vector2) -> void:
	drop(_next_gem(), at)
	if _run.onslaught.clock >= (supplies + 1) * supply_seconds * Play.TICKS_PER_SECOND:
		drop(SUPPLIES[supplies % SUPPLIES.size()], at + Vector2(10, 4))
		supplies += 1


## Every gem in the field flies to the hero.
func draw_in() -> void:
	for index: int in range(lying.size() - 1, -1, -1):
		if lying[index] not in SPECIAL:
			_lift(index)


## The named pickups are spread evenly among plain gems.
func _next_gem() -> String:
	var named := 0
	var dropped := 0
	for index: int in given.size():
		named += _run.pickups[index].count
		dropped += given[index]
	gems += 1
	var next := HordeSort.next_of(_run.pickups, given)
	if next < 0 or dropped * _run.gems >= named * gems:
		return GEM
	given[next] += 1
	return _run.pickups[next].cast


func _attract() -> void:
	var centre := level.hero.centre()
	var reach := _run.arsenal.pull() + maxi(0, _run.onslaught.clock - _run.ticks) * OVERTIME_PULL
	for index: int in range(lying.size() - 1 - level.ticks % SLICES, -1, -SLICES):
		var distance := centre.distance_to(places[index])
		if distance < reach and (distance < SPECIAL_REACH or lying[index] not in SPECIAL):
			_lift(index)


func _lift(index: int) -> void:
	flying.append(lying[index])
	flying_places.append(places[index])
	flying_heaps.append(heaps[index])
	flying_speeds.append(RECOIL)
	lying.remove_at(index)
	places.remove_at(index)
	heaps.remove_at(index)
	dropped_at.remove_at(index)


func _fly() -> void:
	var centre := level.hero.centre()
	for index: int in range(flying.size() - 1, -1, -1):
		flying_speeds[index] += PULL
		flying_places[index] = flying_places[index].move_toward(centre, flying_speeds[index])
		if flying_speeds[index] > 0 and flying_places[index].distance_to(centre) < 6:
			var thing := flying[index]
			var heap := flying_heaps[index]
			flying.remove_at(index)
			flying_heaps.remove_at(index)
			flying_places.remove_at(index)
			flying_speeds.remove_at(index)
			for _each: int in heap:
				_take(thing, centre)


func _take(thing: String, at: Vector2) -> void:
	match thing:
		CHEST:
			_run.draft.chests += 1
		HEART:
			_run.arsenal.heal(2)
			_run.tell(&"powered", at, thing)
		MAGNET:
			draw_in()
			_run.tell(&"powered", at, thing)
		BLAST:
			_run.horde.blast(230)
		_:
			_run.draft.learn()
			_run.tell(&"gathered" if thing == GEM else &"collected", at, thing, _run.sort_of(thing).score)
