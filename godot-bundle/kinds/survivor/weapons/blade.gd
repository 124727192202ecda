## Slashes at the nearest enemy, and with more blades to the other sides too.
extends AutoWeapon

## A slash takes in those who are at least this much ahead: a little under half a circle.
const AHEAD := 0.15


func fire() -> bool:
	var targets := _nearest(1, size)
	if targets.is_empty():
		return false
	var crowd := _level.crowd
	var ways := Patterns.ring(_way_to(targets[0]), 4 if evolved else count)
	for row: int in crowd.chasers_within(_centre(), size):
		var away := _way_to(crowd.positions[row])
		for way: Vector2 in ways:
			if away.dot(way) > AHEAD:
				crowd.hurt(row, damage, away * 2.4)
				break
	for way: Vector2 in ways:
		_flash(_centre(), way, size)
	return true


func _set_out() -> void:
	damage = 3.0 if evolved else 2.0
	every_ticks = roundi(_level.hero.part(&"autoBlade").every_ticks * (0.75 if evolved else 1.0))
	size = 48.0 if evolved else 42.0
