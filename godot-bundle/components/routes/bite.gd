## Stays in its place, and snaps to one side and then the other.
extends Route

const BITE_TICKS := 24.0

@export var reach_tiles := 1.0
@export var rest_ticks := 90


func start() -> void:
	_survey(reach_tiles, false)


func place(at_tick: int) -> Vector2:
	var cycle := rest_ticks + BITE_TICKS
	var time := at_tick + actor.home().x
	var end := _left if fposmod(time, cycle * 2) < cycle else _left + _span
	var snapped_out := swing(maxf(fposmod(time, cycle) - rest_ticks, 0) / BITE_TICKS * 2)
	return Vector2(lerpf(actor.home().x, end, snapped_out), actor.home().y)


func tick(input: InputRecord) -> void:
	var facing := actor.facing
	super(input)
	# It keeps facing its bite while it draws back.
	if actor.position.x != actor.home().x:
		actor.facing = facing


func pose() -> StringName:
	return &"attack" if actor.velocity.x != 0 or _is_winding_up() else &""
