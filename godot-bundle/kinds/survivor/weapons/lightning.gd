## Strikes enemies at random, anywhere in sight.
extends AutoWeapon

const LEAPS := 2
const LEAP := 60.0


func fire() -> bool:
	var crowd := _level.crowd
	var rows := crowd.chasers_within(_centre(), SIGHT)
	if rows.is_empty():
		return false
	for _bolt: int in count:
		var at := _any_of(rows)
		_strike(at, size)
		_flash(at, Vector2(0, -170), size)
		for _leap: int in LEAPS if evolved else 0:
			var near := crowd.chasers_within(at, LEAP)
			if near.is_empty():
				break
			var next := _any_of(near)
			_strike(next, size * 0.6, 0, 0.7)
			_flash(next, at - next, size * 0.6)
			at = next
	return true


func _set_out() -> void:
	damage = 5.0 if evolved else 4.0
	every_ticks = 70 if evolved else 90
	size = 12.0
