## A weapon that fires by itself. It keeps no state: its numbers follow from ranks, and its missiles are the arsenal's.
class_name AutoWeapon
extends RefCounted

const SIGHT := 120.0
const ROW_BITS := 14

var id: String
var evolved := false
## In hits of the first gun.
var damage := 1.0
var every_ticks := 60
var count := 1
var size := 1.0
var pierce := 1
var lasting := 1.0

var _level: Level
var _arsenal: Arsenal


func _init(card: String, arsenal: Arsenal) -> void:
	id = card
	_arsenal = arsenal
	_level = arsenal.level
	var rank := arsenal.rank(id)
	var steps: Array = HordeCards.WEAPONS[id].steps.slice(0, rank - 1)
	evolved = rank == HordeCards.EVOLVED
	_set_out()
	damage *= (1 + 0.7 * steps.count("damage")) * (1 + 0.2 * arsenal.rank("might"))
	every_ticks = maxi(4, roundi(every_ticks / (1 + 0.35 * steps.count("speed")) / (1 + 0.12 * arsenal.rank("haste"))))
	count += steps.count("count") + arsenal.rank("twin")
	size *= (1 + 0.25 * steps.count("size")) * (1 + 0.15 * arsenal.rank("reach"))
	pierce += steps.count("pierce")
	lasting *= 1 + 0.5 * steps.count("lasting")


## False if there was nothing to fire at.
func fire() -> bool:
	return false


## Moves one of its missiles on, which has flown for `_age` ticks. False once that is spent.
func fly(_missile: int, _age: int) -> bool:
	return false


## Sets its numbers at the first rank, or as evolved, before steps and boosts.
func _set_out() -> void:
	pass


func _centre() -> Vector2:
	return _level.hero.centre()


## Where the nearest enemies are, the nearest first.
func _nearest(wanted: int, within := SIGHT) -> PackedVector2Array:
	var crowd := _level.crowd
	var centre := _centre()
	var rows := crowd.chasers_within(centre, minf(within, 56))
	if rows.size() < wanted and within > 56:
		rows = crowd.chasers_within(centre, within)
	var keys := PackedInt32Array()
	for row: int in rows:
		keys.append(maxi(0, int(centre.distance_to(crowd.positions[row]) - crowd.radii[row])) << ROW_BITS | row)
	keys.sort()
	var places := PackedVector2Array()
	for key: int in keys.slice(0, wanted):
		places.append(crowd.positions[key & ((1 << ROW_BITS) - 1)])
	return places


func _any_of(rows: PackedInt32Array) -> Vector2:
	return _level.crowd.positions[rows[_level.random.randi_range(0, rows.size() - 1)]]


func _way_to(place: Vector2) -> Vector2:
	return _centre().direction_to(place) if place != _centre() else Vector2.RIGHT


## Hurts all within a circle, and knocks them away from the hero.
func _strike(at: Vector2, radius: float, knock := 0.0, share := 1.0) -> void:
	var crowd := _level.crowd
	for row: int in crowd.chasers_within(at, radius):
		crowd.hurt(row, damage * share, _centre().direction_to(crowd.positions[row]) * knock)


func _flash(at: Vector2, way: Vector2, radius: float) -> void:
	HordeRun.of(_level).flashed.emit(id, at, way, radius)
