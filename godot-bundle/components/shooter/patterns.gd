## The shapes in which a barrage fires. Each is a row of volleys, and always leaves room for a hero to pass.
class_name Patterns
extends RefCounted

## Those that each phase brings in.
const BY_PHASE: Array[Array] = [["fan", "ring", "darts"], ["sweep", "gate", "spiral"], ["flower", "pincer", "burst"]]
## How many volleys each has, and the ticks between them.
const RHYTHMS: Dictionary[String, Vector2i] = {
	"fan": Vector2i(3, 36),
	"ring": Vector2i(3, 44),
	"darts": Vector2i(3, 40),
	"sweep": Vector2i(14, 9),
	"gate": Vector2i(2, 80),
	"spiral": Vector2i(16, 10),
	"flower": Vector2i(8, 22),
	"pincer": Vector2i(12, 10),
	"burst": Vector2i(4, 38),
}
## These take aim again for each volley. The others keep the aim with which they began.
const TRACKING: Array[String] = ["fan", "darts", "burst"]


## The shots of one volley, as velocities for a speed of 1. `density` runs from 1 to 5.
static func volley(pattern: String, beat: int, aim: Vector2, density: int) -> PackedVector2Array:
	var shots := PackedVector2Array()
	var side := 1 if beat % 2 == 0 else -1
	match pattern:
		"fan":
			shots = arc(aim, 3 + 2 * (density >> 1) - beat % 2, 4)
		"ring":
			shots = ring(Compass.turn(aim, beat * 2), [8, 12, 12, 18, 24][density - 1])
		"darts":
			for way: Vector2 in arc(aim, 1 if density < 3 else 3, 6):
				shots.append_array([way * 1.3, way * 1.15, way])
		"sweep":
			var way := Compass.turn(aim, 20 - beat * 3)
			shots = [way] if density < 3 else [way, way * 0.75]
		"gate":
			var opening := 3 if density < 3 else 2
			for step: int in range(-12, 13):
				if absi(step - side * 4) > opening:
					shots.append(Compass.turn(aim, step) * 0.8)
		"spiral":
			shots = ring(Compass.turn(aim, beat * 3), [2, 3, 4, 4, 6][density - 1])
		"flower":
			for way: Vector2 in ring(Compass.turn(aim, beat * 2 * side), [4, 6, 6, 8, 9][density - 1]):
				shots.append_array([way * 0.9, Compass.turn(way, side) * 0.8])
		"pincer":
			shots = arc(aim, 2, 2 * (15 - beat))
			if beat % (7 - density) == 0:
				shots.append(aim * 1.2)
		"burst":
			for way: Vector2 in ring(Compass.turn(aim, 3), 12 if density > 2 else 6):
				shots.append(way * 0.7)
			shots.append_array(arc(aim * 1.2, 3 if density > 1 else 1, 3))
	return shots


## `count` ways round `middle`, `apart` steps of the compass from each other.
static func arc(middle: Vector2, count: int, apart: int) -> PackedVector2Array:
	var ways := PackedVector2Array()
	for index: int in count:
		ways.append(Compass.turn(middle, index * apart - ((count - 1) * apart >> 1)))
	return ways


static func ring(first: Vector2, count: int) -> PackedVector2Array:
	var ways := PackedVector2Array()
	for index: int in count:
		ways.append(Compass.turn(first, floori(float(index) * Compass.STEPS / count)))
	return ways
