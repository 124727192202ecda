## Hurts all who are near the hero, in pulses.
extends AutoWeapon


func fire() -> bool:
	_strike(_centre(), size, 1.1 if evolved else 0.3)
	return true


func _set_out() -> void:
	damage = 1.35 if evolved else 0.8
	every_ticks = 32
	size = 41.0 if evolved else 33.0
