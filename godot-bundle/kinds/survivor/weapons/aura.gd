## Hurts all who are near the hero, in pulses.
extends AutoWeapon


func fire() -> bool:
	_strike(_centre(), size, 1.1 if evolved else 0.3)
	return true


func _set_out() -> void:
	damage = 1.2 if evolved else 0.7
	every_ticks = 32
	size = 38.0 if evolved else 30.0
