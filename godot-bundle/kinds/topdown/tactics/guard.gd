## Walks behind a shield, and turns slowly. The answer is to get round it, or to draw its lunge.
extends Tactic

## The cosine of the widest angle that the shield covers.
const COVER := 0.45


func way(foe: Foe) -> Vector2:
	return super(foe) * 0.85


func takes_aim(foe: Foe) -> bool:
	return _aims_run(foe, 64, 72)


func rest_ticks(foe: Foe) -> int:
	return foe.rest_ticks + 30


func is_dazed() -> bool:
	return true


func blocks(foe: Foe) -> bool:
	return foe.step != Foe.Step.REST and foe.front.normalized().dot(foe.to_hero().normalized()) > COVER


func turning() -> float:
	return 0.014


func extras(foe: Foe) -> Array[Extra]:
	var held := foe.front.normalized() * Vector2(foe.actor.box.x / 2 + 2, 5) - Vector2(0, 8)
	return Extra.when(foe.step != Foe.Step.REST, "foe-shield", held)
