## Leaves flames where the hero has walked.
extends AutoWeapon

const BURN_TICKS := 105
const CHECK_TICKS := 24
const APART := 18.0


func fire() -> bool:
	var last := _arsenal.missiles.rfind(id)
	if last >= 0 and _arsenal.origins[last].distance_to(_level.hero.position) < APART:
		return false
	_arsenal.launch(id, _level.hero.position, Vector2.ZERO)
	return true


func fly(missile: int, age: int) -> bool:
	if age % CHECK_TICKS == 1:
		_strike(_arsenal.origins[missile] - Vector2(0, 4), size)
	return age < burn_ticks()


func burn_ticks() -> float:
	return BURN_TICKS * lasting


func _set_out() -> void:
	damage = 2.0 if evolved else 1.1
	every_ticks = 16
	size = 17.0 if evolved else 11.0
