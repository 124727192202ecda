## Turns directions in steps of five degrees. Trigonometry would differ between the native and web engines.
class_name Compass
extends RefCounted

const STEPS := 72
const STEP_COSINE := 0.9961946980917455
const STEP_SINE := 0.08715574274765817

static var _ways := _all_ways()


## Of length 1, clockwise from the right.
static func way(steps: int) -> Vector2:
	return _ways[posmod(steps, STEPS)]


static func turn(from: Vector2, steps: int) -> Vector2:
	var by := _ways[posmod(steps, STEPS)]
	return Vector2(from.x * by.x - from.y * by.y, from.x * by.y + from.y * by.x)


static func _all_ways() -> PackedVector2Array:
	var ways := PackedVector2Array()
	var x := 1.0
	var y := 0.0
	for _step: int in STEPS:
		ways.append(Vector2(x, y))
		var next_x := x * STEP_COSINE - y * STEP_SINE
		y = x * STEP_SINE + y * STEP_COSINE
		x = next_x
	return ways
