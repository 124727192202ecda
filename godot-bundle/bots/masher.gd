## Hammers keys at random, leaning a little to the right, as a toddler might.
extends Bot

const BUTTONS := InputRecord.JUMP | InputRecord.ACTION | InputRecord.DASH | InputRecord.SPECIAL

var _furthest := 0.0
var _level: Level


func distance_left() -> float:
	return -_furthest if _level == play.level else INF


func _think() -> void:
	if _level != play.level:
		_level = play.level
		_furthest = 0
	_furthest = maxf(_furthest, _level.hero.position.x)
	if random.randf() < 0.1:
		input.move = Vector2(signi(random.randi_range(-1, 3)), random.randi_range(-1, 1))
		input.hold(random.randi() & BUTTONS)
