## Fishes from any shore: cast, wait for a bite, then stop the marker in the bright part of the bar.
class_name Angler
extends FarmPart

const SWEEP_TICKS := 56
const PATIENCE_TICKS := SWEEP_TICKS * 6
## A press just as the fish bites was meant for the wait.
const DEAF_TICKS := 10

@export var ease_percent := 30

## Both are -1 with no line in the water.
var cast_at := -1
var bite_at := -1
## Where the bright part of the bar begins, from 0 to 1.
var window := 0.0
var bobber := Vector2.ZERO


func is_busy() -> bool:
	return cast_at >= 0


func is_biting() -> bool:
	return is_busy() and level.ticks >= bite_at


## From 0 to 1 and back.
func marker(at_tick: int) -> float:
	return pingpong(float(at_tick - bite_at) / SWEEP_TICKS, 1)


func would_land(at_tick: int) -> bool:
	return marker(at_tick) >= window and marker(at_tick) <= window + ease_percent / 100.0


func job() -> StringName:
	return &"fish" if _swimming() else &"no-fish"


func use() -> void:
	if not _swimming():
		return
	cast_at = level.ticks
	bite_at = level.ticks + level.random.randi_range(50, 130)
	window = level.random.randf_range(0.25, 1 - ease_percent / 100.0) if ease_percent < 75 else 0.2
	bobber = actor.position + Vector2(actor.part(&"walk").heading) * 28
	actor.steering_from = level.ticks + DEAF_TICKS * 2
	farm.report(&"cast", bobber)


func work(input: InputRecord) -> void:
	if not is_busy() or level.ticks == cast_at:
		return
	if level.ticks == bite_at:
		farm.report(&"bitten", bobber)
	var hand: Farmhand = actor.part(&"farmhand")
	if input.pressed & hand.buttons() and level.ticks > bite_at + DEAF_TICKS:
		_reel_in(would_land(level.ticks))
	elif level.ticks > bite_at + PATIENCE_TICKS:
		_reel_in(false)
	elif actor.velocity != Vector2.ZERO:
		cast_at = -1


func on_morning() -> void:
	cast_at = -1


func _reel_in(is_landed: bool) -> void:
	cast_at = -1
	actor.steering_from = level.ticks + DEAF_TICKS
	var swimming := _swimming()
	if not is_landed or not swimming:
		farm.report(&"slipped", bobber)
		return
	var caught := swimming[level.random.randi_range(0, swimming.size() - 1)].actor
	caught.gone = true
	farm.ledger.take(caught.cast, 1, &"caught", bobber)


func _swimming() -> Array[FarmPart]:
	return farm.all(&"fish").filter(func(fish: FarmPart) -> bool: return not fish.actor.gone)
