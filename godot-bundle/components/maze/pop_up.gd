## Hides in the floor, peeps out, and then hurts for a while.
class_name PopUpHazard
extends Component

const PEEP_TICKS := 45
const UP_TICKS := 60

@export var every_ticks := 260


## How many ticks after this one of the referee's clock it is next up. Below zero, it is.
func ticks_until_up(clock: int) -> int:
	var period := maxi(every_ticks, PEEP_TICKS + UP_TICKS + 1)
	# Neighbours rise at different times.
	return period - UP_TICKS - 1 - posmod(clock + int(actor.home().x + actor.home().y * 3), period)


func touch(hero: Actor) -> void:
	var referee := GridReferee.of_grid(level)
	if referee.is_running and ticks_until_up(referee.clock) < 0:
		Health.strike(hero, 1, actor.position, actor.cast)
