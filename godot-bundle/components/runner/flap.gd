## Beats its wings at each press, and must keep off the ground.
class_name Flap
extends Component

## The share of a runner's speed at which it flies.
const PACE := 0.72
const HOVER_Y := 144.0
const HIGHEST_Y := 20.0
const TUCKED := Vector2(12, 14)

@export var lift_percent := 54
@export var borrowed_wings := false

var beat_at := 0

var _sprint: Sprint
var _jump: Jump


func start() -> void:
	_sprint = actor.part(&"sprint")
	_jump = actor.part(&"jump")
	actor.box = actor.box.min(TUCKED)


func tick(input: InputRecord) -> void:
	if _sprint.waiting:
		actor.position.y = _sprint.opening_near(Tiles.cell(actor.position.x), HOVER_Y)
		actor.velocity.y = 0
	elif input.pressed & Jump.BUTTONS:
		_beat()
	elif actor.grounded and not Referee.of(level).is_won():
		Health.strike(actor, 1, actor.position + Vector2.RIGHT, "wall")
		_beat()
	# The sky is open, so there would be a way over every pillar.
	if actor.position.y < HIGHEST_Y:
		actor.velocity.y = maxf(actor.velocity.y, 0)


## How many pixels one beat lifts it.
func lift_pixels() -> float:
	return _jump.height_tiles * Tiles.SIZE * lift_percent / 100.0


func overriding_pose() -> StringName:
	return &"" if actor.grounded or borrowed_wings else &"run"


func _beat() -> void:
	beat_at = level.ticks
	_jump.throw(lift_pixels() / Tiles.SIZE)
	# Or the same press would be taken for a jump in the air too.
	_jump.air_jumps_used = _jump.air_jumps
	actor.announce(&"flapped")
