## Comes close, swells, and hurts all round it. The answer is to back off, and return while it is spent.
extends Tactic


func takes_aim(foe: Foe) -> bool:
	foe.to = foe.at
	return foe.to_hero().length() < _radius(foe) or (foe.is_boss() and foe.level.ticks > foe.ready_at + 240)


func strike_ticks(_foe: Foe) -> int:
	return 12


func blow_delay(foe: Foe) -> int:
	return strike_ticks(foe)


func land(foe: Foe) -> void:
	_quake(foe, _radius(foe))


func rest_ticks(foe: Foe) -> int:
	return foe.rest_ticks


func threat(foe: Foe) -> Array:
	return [foe.at, foe.at, _radius(foe)]


func is_dazed() -> bool:
	return true


func _radius(foe: Foe) -> float:
	return 68.0 if foe.is_boss() else 46.0
