## Fires at the nearest enemies.
extends AutoWeapon

const RANGE := 170.0


func fire() -> bool:
	var targets := _nearest(count)
	if targets.is_empty():
		return false
	var gun := _level.hero.part(&"autoGun")
	var pace: float = gun.speed / Play.TICKS_PER_SECOND
	for index: int in count:
		# With too few targets, the spare shots fan out.
		var spare := floori(float(index) / targets.size())
		var way := Compass.turn(_way_to(targets[index % targets.size()]), ((spare + 1) >> 1) * (1 - spare % 2 * 2))
		_level.crowd.add_shot(gun.shot, _centre() + way * 4, way * pace, ceili(RANGE / pace), false, damage, pierce)
		_level.crowd.radii[-1] *= size
	_flash(_centre(), _way_to(targets[0]), 0)
	return true


func _set_out() -> void:
	damage = 1.3 if evolved else 1.0
	every_ticks = roundi(_level.hero.part(&"autoGun").every_ticks * (0.45 if evolved else 1.0))
	pierce = _level.hero.part(&"autoGun").pierce + (2 if evolved else 1)
