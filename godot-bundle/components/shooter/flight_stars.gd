## A stage's stars: for finishing, for most of what it has to shoot down or gather, and for its medal.
class_name FlightStars
extends RefCounted

## The second star is for the first of these that the stage has.
const TASKS: Array[StringName] = [&"enemy-defeated", &"collected", &"hoop-passed"]


static func marks(level: Level, waves: Array[Wave]) -> Array[bool]:
	var event := task(waves)
	return [true, level.count(event) >= needed(waves), level.count(&"prize-found") >= _total(waves, &"prize-found")]


## The event that earns the second star.
static func task(waves: Array[Wave]) -> StringName:
	for event: StringName in TASKS:
		if _total(waves, event) > 0:
			return event
	return TASKS[0]


static func needed(waves: Array[Wave]) -> int:
	return ceili(_total(waves, task(waves)) * Play.STAR_SHARE)


static func _total(waves: Array[Wave], event: StringName) -> int:
	var sum := 0
	for wave: Wave in waves:
		sum += wave.count if wave.breed.event == event else 0
	return sum
