## Can use power-ups: a star defeats enemies on touch, and a magnet draws in pickups.
class_name Powers
extends Component

const MAGNET_REACH := 56.0
## The icon blinks for this long before its power ends.
const FADING_TICKS := 100

@export var last_ticks := 480

var power := ""
var ends_at := 0


func grant(granted: String) -> void:
	power = granted
	ends_at = level.ticks + last_ticks


func has(wanted: String) -> bool:
	return power == wanted and level.ticks < ends_at


func tick(_input: InputRecord) -> void:
	if has("magnet"):
		for other: Actor in level.awake:
			if other.role == "pickup" and not other.gone and other.centre().distance_to(actor.centre()) < MAGNET_REACH:
				for component: Component in other.components:
					component.touch(actor)


func extras() -> Array[Extra]:
	var left := ends_at - level.ticks
	return Extra.when(
		left > FADING_TICKS or (left > 0 and left % 24 < 12), "power-" + power, Vector2(0, -actor.box.y - 14)
	)
