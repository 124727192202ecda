## Rushes down a long lane and is dazed at its end. The answer is a step aside.
extends Tactic


func takes_aim(foe: Foe) -> bool:
	return _aims_run(foe, 300 if foe.is_boss() else 170, minf(foe.to_hero().length() + 70, 330))


func strike_ticks(foe: Foe) -> int:
	return ceili(super(foe) * 0.8)


func land(foe: Foe) -> void:
	if foe.is_boss():
		foe.actor.announce(&"slammed")


func rest_ticks(foe: Foe) -> int:
	return foe.rest_ticks


func is_dazed() -> bool:
	return true
