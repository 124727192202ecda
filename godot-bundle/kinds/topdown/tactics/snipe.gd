## Keeps its distance and leaves the fighting to its gun. The answer is cover, or closing in.
extends Tactic

const NEAREST := 64.0
const FURTHEST := 112.0
const SIDESTEP_TICKS := 100


func way(foe: Foe) -> Vector2:
	var away := foe.to_hero()
	if away.length() > FURTHEST or not Aim.is_clear(foe.level.grid, Aim.chest(foe.actor), Aim.chest(foe.level.hero)):
		return super(foe)
	if away.length() < NEAREST:
		return -away.normalized()
	var side := 0.6 if foe.level.ticks % (SIDESTEP_TICKS * 2) < SIDESTEP_TICKS else -0.6
	return away.normalized().orthogonal() * side


func takes_aim(_foe: Foe) -> bool:
	return false
