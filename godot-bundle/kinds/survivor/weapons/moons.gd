## Circles the hero. Where its moons are follows from the tick alone.
extends AutoWeapon

const CHECK_TICKS := 6
const OUTER_RING := 1.5


func fire() -> bool:
	every_ticks = CHECK_TICKS
	for offset: Vector2 in offsets(_level.ticks):
		_strike(_centre() + offset, 11 if evolved else 8, 1.5)
	return true


## From the hero to each moon.
func offsets(tick: int) -> PackedVector2Array:
	var found := PackedVector2Array()
	for way: Vector2 in Patterns.ring(Compass.way(tick), count):
		found.append(way * size)
		if evolved:
			found.append(Vector2(way.x, -way.y) * size * OUTER_RING)
	return found


func _set_out() -> void:
	damage = (1.3 if evolved else 1.0) * (1 + 0.12 * _arsenal.rank("haste"))
	count = 2
	size = 34.0
