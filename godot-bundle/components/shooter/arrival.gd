## Brings the way out into view once the stage is won. The hero must still fly to it.
class_name Arrival
extends Route

const ENTRY_TICKS := 80

var called_at := -1

var _air: Airspace


func start() -> void:
	_air = Sortie.of(level).air
	actor.position = place(0)


func call_in() -> void:
	called_at = level.ticks


func place(at_tick: int) -> Vector2:
	var still_out := 1 - clampf(float(at_tick - called_at) / ENTRY_TICKS, 0, 1) if called_at >= 0 else 1.0
	return actor.home() + _air.forward * (_air.depth_of(actor.home()) + 80) * still_out * still_out


func tick(_input: InputRecord) -> void:
	actor.position = place(level.ticks)
