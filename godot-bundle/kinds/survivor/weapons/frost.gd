## Sends a ring of piercing ice outward. Evolved, it also holds those near the hero still for a moment.
extends AutoWeapon

const PACE := 3.0
const RANGE := 90.0
const FREEZE_RADIUS := 72.0
const FREEZE_TICKS := 36


func fire() -> bool:
	var targets := _nearest(1)
	if targets.is_empty():
		return false
	for way: Vector2 in Patterns.ring(_way_to(targets[0]), count * 2):
		_level.crowd.add_shot("horde-shard", _centre(), way * PACE, ceili(RANGE * size / PACE), false, damage, pierce)
	if evolved:
		_arsenal.launch(id, _centre(), Vector2.ZERO)
	_flash(_centre(), Vector2.ZERO, FREEZE_RADIUS * size if evolved else 22.0)
	return true


func fly(missile: int, age: int) -> bool:
	if age % 4 == 1:
		var crowd := _level.crowd
		for row: int in crowd.chasers_within(_arsenal.origins[missile], FREEZE_RADIUS * size):
			if crowd.turns[row] > 0:
				crowd.velocities[row] = Vector2.ZERO
	return age < FREEZE_TICKS


func _set_out() -> void:
	damage = 2.2 if evolved else 1.6
	every_ticks = 120
	count = 8 if evolved else 4
	pierce = 3 if evolved else 2
