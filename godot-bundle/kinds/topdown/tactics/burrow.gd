## Tunnels to the hero and bursts out. It can be hurt only while it is up, so the answer is to lure it and wait.
extends Tactic

const RADIUS := 24.0


func way(foe: Foe) -> Vector2:
	return super(foe) if foe.to_hero().length() > 8 else Vector2.ZERO


func takes_aim(foe: Foe) -> bool:
	foe.to = foe.at
	# It must come up for air in the end, even if the hero keeps away.
	return foe.to_hero().length() < RADIUS or foe.level.ticks > foe.ready_at + foe.rest_ticks * 2


func strike_ticks(_foe: Foe) -> int:
	return 1


func land(foe: Foe) -> void:
	_quake(foe, RADIUS)


func rest_ticks(foe: Foe) -> int:
	return foe.rest_ticks + 60


func threat(foe: Foe) -> Array:
	return [foe.at, foe.at, RADIUS]


func is_away(foe: Foe) -> bool:
	return foe.step != Foe.Step.REST and foe.chamber.is_stirring()


func is_hidden(foe: Foe) -> bool:
	return is_away(foe)


func extras(foe: Foe) -> Array[Extra]:
	return Extra.when(is_away(foe), "burrow-mound", Vector2(0, -4))
