## Holds power-ups, each for a while. What one does is up to the kind, which asks `has`.
class_name Perks
extends Component

@export var last_ticks := 480

## The tick at which each ends, by name.
var ends := {}


func grant(perk: String) -> void:
	ends[perk] = level.ticks + last_ticks
	level.event_item = perk
	actor.announce(&"perk-gained")


func has(perk: String) -> bool:
	return level.ticks < int(ends.get(perk, 0))


## Ends one early, as a blow ends a shield. Returns whether it was held.
func spend(perk: String) -> bool:
	var was_held := has(perk)
	ends.erase(perk)
	return was_held


func share_left(perk: String) -> float:
	return maxf(0, float(int(ends.get(perk, 0)) - level.ticks) / maxi(1, last_ticks))
