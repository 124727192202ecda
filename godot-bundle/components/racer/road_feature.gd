## Does something to whoever drives over it, on every lap.
class_name RoadFeature
extends Component

const GIFTS: Array[String] = ["shield", "magnet", "heart"]
## Long enough for it to be out of sight.
const REST_TICKS := 150
const SCORE := 20

@export var effect := "boost"

var ready_at := 0


func is_ready() -> bool:
	return level.ticks >= ready_at


func act_on(drive: Drive) -> void:
	if not is_ready():
		return
	ready_at = level.ticks + REST_TICKS
	var race := Race.running(level)
	if effect in GIFTS:
		PerkToken.give(effect, drive.actor)
		race.reward(&"gift-taken", actor.position, SCORE)
	elif effect == "oil":
		drive.skid()
	elif effect == "ramp":
		drive.leap()
		race.reward(&"leapt", actor.position, SCORE * 2)
	else:
		drive.boost(Drive.PAD_TICKS, Drive.PAD_SHARE)
		race.reward(&"boosted", actor.position, SCORE)
