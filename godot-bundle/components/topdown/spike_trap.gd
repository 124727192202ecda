## A strip of floor whose spikes peep out, spring up and sink again, in time with the tick.
class_name SpikeTrap
extends Component

const PEEP_TICKS := 30
const UP_TICKS := 40

@export var every_ticks := 170
@export var offset_ticks := 0


func is_up(at_tick: int) -> bool:
	return _moment(at_tick) < UP_TICKS


func touch(hero: Actor) -> void:
	if is_up(level.ticks) and actor.bounds().has_point(hero.position - Vector2(0, 4)):
		Health.strike(hero, 1, hero.position - Vector2(0, 4) + hero.velocity, actor.cast)


func pose() -> StringName:
	if is_up(level.ticks):
		return &"attack"
	return &"run" if _moment(level.ticks) >= every_ticks - PEEP_TICKS else &""


func _moment(at_tick: int) -> int:
	return posmod(at_tick - offset_ticks, maxi(1, every_ticks))
