## Sets off a bomb that clears every enemy shot and hurts all that is in view.
class_name Nova
extends Component

## With no trigger to hold, any of these will do.
const BUTTONS := InputRecord.SPECIAL | InputRecord.JUMP | InputRecord.ACTION
const MOST := 5
const SAFE_TICKS := 70

@export var bombs := 2
@export var damage := 15

var left := 0
## The key that started the level must not set one off.
var ready_at := SAFE_TICKS


func start() -> void:
	left = bombs


func add_bomb() -> void:
	left = mini(left + 1, maxi(MOST, bombs))


func restock() -> void:
	left = maxi(left, bombs)


func tick(input: InputRecord) -> void:
	if not input.pressed & BUTTONS or left == 0 or level.ticks < ready_at:
		return
	left -= 1
	ready_at = level.ticks + SAFE_TICKS
	var health: Health = actor.part(&"health")
	if health:
		health.safe_until = maxi(health.safe_until, ready_at)
	actor.announce(&"bombed")
	Sortie.of(level).blast(damage)
