## Flies out through the nearest enemies, and comes back to wherever the hero has got to.
extends AutoWeapon

const FLIGHT_TICKS := 72
const CHECK_TICKS := 6
const THROW := 105.0


func fire() -> bool:
	var targets := _nearest(1)
	if targets.is_empty():
		return false
	var first := _way_to(targets[0])
	for way: Vector2 in Patterns.ring(first, count + 4) if evolved else Patterns.arc(first, count, 5):
		_arsenal.launch(id, _centre(), way * THROW * (1 + size) / 2)
	return true


func fly(missile: int, age: int) -> bool:
	if age % CHECK_TICKS == CHECK_TICKS >> 1:
		_strike(place(missile, age), 9 * size, 0.5)
	return age < FLIGHT_TICKS


func place(missile: int, age: float) -> Vector2:
	var along := age / FLIGHT_TICKS
	return _arsenal.origins[missile].lerp(_centre(), along * along) + _arsenal.aims[missile] * 4 * along * (1 - along)


func _set_out() -> void:
	damage = 1.7 if evolved else 1.3
	every_ticks = 105
