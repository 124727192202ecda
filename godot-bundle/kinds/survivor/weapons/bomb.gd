## Lobs one bomb at the nearest enemy, and the rest into the crowd.
extends AutoWeapon

const FLIGHT_TICKS := 30
const FRAGMENTS := 3


func fire() -> bool:
	var rows := _level.crowd.chasers_within(_centre(), SIGHT)
	if rows.is_empty():
		return false
	for index: int in count:
		var target := _nearest(1)[0] if index == 0 else _any_of(rows)
		# They will have come closer by the time it lands.
		_arsenal.launch(id, _centre(), target.move_toward(_centre(), 12))
	return true


func fly(missile: int, age: int) -> bool:
	if age < FLIGHT_TICKS:
		return true
	var at := _arsenal.aims[missile]
	var is_fragment := _arsenal.generations[missile] > 0
	var radius := size * (0.7 if is_fragment else 1.0)
	_strike(at, radius, 1.6, 0.6 if is_fragment else 1.0)
	_flash(at, Vector2.ZERO, radius)
	if evolved and not is_fragment:
		for way: Vector2 in Patterns.ring(HordeRun.of(_level).any_way(), FRAGMENTS):
			_arsenal.launch(id, at, at + way * size, 1)
	return false


func _set_out() -> void:
	damage = 3.4 if evolved else 3.0
	every_ticks = _level.hero.part(&"autoBomb").every_ticks
	size = 24.0
