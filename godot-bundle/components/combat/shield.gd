## Takes one hit in place of a heart, then recharges.
class_name Shield
extends Component

@export var recharge_ticks := 480

var back_at := 0


func absorb() -> bool:
	if level.ticks < back_at:
		return false
	back_at = level.ticks + recharge_ticks
	actor.announce(&"shielded")
	return true


func extras() -> Array[Extra]:
	return Extra.when(level.ticks >= back_at, "shield-bubble", Vector2(0, -actor.box.y / 2 - 1))
