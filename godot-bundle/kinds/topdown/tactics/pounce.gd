## Leaps over anything, onto where the hero stood. The answer is to leave the ring, and hit it as it lands.
extends Tactic

const FLIGHT_TICKS := 30


func takes_aim(foe: Foe) -> bool:
	foe.to = foe.level.hero.position
	return foe.to_hero().length() < (320 if foe.is_boss() else 120) and foe.can_stand(foe.to)


func strike_ticks(_foe: Foe) -> int:
	return FLIGHT_TICKS


func blow_delay(_foe: Foe) -> int:
	return FLIGHT_TICKS


func land(foe: Foe) -> void:
	_quake(foe, _radius(foe))


func rest_ticks(foe: Foe) -> int:
	return foe.rest_ticks if foe.is_boss() else super(foe)


func threat(foe: Foe) -> Array:
	return [foe.to, foe.to, _radius(foe)]


func is_dazed() -> bool:
	return true


func is_away(foe: Foe) -> bool:
	return foe.step == Foe.Step.STRIKE


func height(foe: Foe) -> float:
	return 4 * 34 * foe.share() * (1 - foe.share()) if is_away(foe) else 0.0


func _radius(foe: Foe) -> float:
	return 40.0 if foe.is_boss() else 22.0
