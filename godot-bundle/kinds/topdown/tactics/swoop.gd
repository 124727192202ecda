## Circles the hero, then darts through them. It is hard to hit until it stops to aim.
extends Tactic

const ORBIT := 72.0


func way(foe: Foe) -> Vector2:
	var away := foe.to_hero()
	if away.length() > ORBIT * 1.3 or foe.level.ticks > foe.ready_at + foe.rest_ticks:
		return super(foe)
	var around := away.normalized().orthogonal() * (1 if foe.turn % 2 == 0 else -1)
	return (around + away.normalized() * (away.length() - ORBIT) / 20).normalized()


func takes_aim(foe: Foe) -> bool:
	return _aims_run(foe, ORBIT * 1.3, foe.to_hero().length() + 44)


func strike_ticks(foe: Foe) -> int:
	return ceili(super(foe) * 1.15)
