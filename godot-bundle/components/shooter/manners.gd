## The ways in which a wave's members fly. Each gives a velocity from how long a member has flown.
class_name Manners
extends RefCounted

enum Manner { DRIFTER, TUMBLER, WEAVER, LOOPER, DIVER, GUNSHIP, MARCHER }

## How far each strays from its lane.
const SWAYS: Array[float] = [0, 0, 32, 0, 0, 22, 34]
const WAVELENGTH := 190.0
const LOOP_RADIUS := 40.0
## A diver hangs and blinks for at least this long before it dives.
const POISE_TICKS := 44
const DIVE_PACE := 2.5
const HOVER_TICKS := 380
const MARCH_LEGS := 5
const MARCH_STEP_TICKS := 16

var manner: Manner
## Pixels a tick.
var pace: float
## How long those that stop take to fly in.
var entry_ticks := 1

var _back: Vector2
var _across: Vector2
var _station: float
var _length: float


## Those that stop do so after flying `station` pixels.
func _init(manner_name: String, speed: float, air: Airspace, station: float) -> void:
	manner = Manner.get(manner_name.to_upper(), Manner.DRIFTER)
	pace = speed * air.pace / Play.TICKS_PER_SECOND
	_back = -air.forward
	_across = air.across
	_station = station
	_length = air.length
	entry_ticks = ceili(station / pace / 1.3)


func flies_straight() -> bool:
	return manner <= Manner.TUMBLER


func stops() -> bool:
	return manner >= Manner.DIVER


## Divers peel off one after another.
func dives_at(index: int) -> int:
	return entry_ticks + POISE_TICKS + index % 7 * 20


## `side` is 1 or -1, towards the middle lane.
func velocity(age: int, side: int) -> Vector2:
	if stops() and age < entry_ticks:
		return _back * _station * 2 * (entry_ticks - age) / entry_ticks / (entry_ticks + 1)
	match manner:
		Manner.WEAVER:
			return (_back + _across * side * Compass.way(int(age * pace * Compass.STEPS / WAVELENGTH)).x) * pace
		Manner.LOOPER:
			var turned := clampf((age * pace * 1.4 - _length * 0.56) / (LOOP_RADIUS * PI), 0, 1)
			var way := Compass.way(int(turned * Compass.STEPS / 2))
			return (_back * way.x + _across * side * way.y) * pace * 1.4
		Manner.GUNSHIP:
			var hovered := age - entry_ticks
			return (
				_across * side * Compass.way(floori(hovered / 3.0)).x * 0.6
				if hovered < HOVER_TICKS
				else _back * pace * 1.3
			)
		Manner.MARCHER:
			return _march(age - entry_ticks, side)
	return Vector2.ZERO if manner == Manner.DIVER else _back * pace


## From side to side with a step forward at each end, and at last straight on.
func _march(marched: int, side: int) -> Vector2:
	var crossing := ceili(2 * SWAYS[Manner.MARCHER] / (pace * 0.8))
	var time := marched + (crossing >> 1)
	var leg := floori(float(time) / (crossing + MARCH_STEP_TICKS))
	if leg >= MARCH_LEGS or time - leg * (crossing + MARCH_STEP_TICKS) >= crossing:
		return _back * pace * 1.2
	return _across * pace * 0.8 * (side if leg % 2 == 0 else -side)
