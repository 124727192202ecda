## Drifts through walls, fades away, and comes back behind the hero. The answer is to turn round.
extends Tactic

const BEHIND := 46.0
const FADED_TICKS := 40
const RADIUS := 16.0


func way(foe: Foe) -> Vector2:
	return foe.to_hero().normalized()


func takes_aim(foe: Foe) -> bool:
	var distance := foe.to_hero().length()
	foe.to = foe.level.hero.position + foe.to_hero().normalized() * BEHIND
	return distance > BEHIND and distance < 190 and foe.can_stand(foe.to)


func strike_ticks(_foe: Foe) -> int:
	return FADED_TICKS


func blow_delay(_foe: Foe) -> int:
	return FADED_TICKS


func rest_ticks(_foe: Foe) -> int:
	return 12


func threat(foe: Foe) -> Array:
	return [foe.to, foe.to, RADIUS]


func is_away(foe: Foe) -> bool:
	return foe.step == Foe.Step.STRIKE


func passes_walls() -> bool:
	return true


func opacity(foe: Foe) -> float:
	if foe.step == Foe.Step.WARN:
		return 1 - foe.share() * 0.5
	return 0.25 if is_away(foe) else 1.0
