## Is not in its room until its wave is called. The place where an enemy will arrive is marked first.
class_name Entrance
extends Component

const BOSS_WAVE := 98
const REWARD_WAVE := 99
## Calls and arrivals all fall on this beat, so that a room need not look for them in every tick.
const BEAT_TICKS := 12
const MARKED_TICKS := 5 * BEAT_TICKS

@export var wave := 0
@export var twist := 0

## The tick at which it arrives, once it has been called.
var due_at := -1


func is_called() -> bool:
	return due_at >= 0 or wave == 0


func has_arrived() -> bool:
	return is_called() and level.ticks >= due_at


func call_in() -> void:
	due_at = level.ticks + (MARKED_TICKS if actor.part(&"foe") else BEAT_TICKS)
