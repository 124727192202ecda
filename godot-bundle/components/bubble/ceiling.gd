## Comes down on the bubbles a row at a time.
class_name BubbleCeiling
extends Component

@export var shots_per_drop := 12

var drop := 0
var shots := 0


func shots_left() -> int:
	return maxi(1, shots_per_drop - shots)


## Counts a shot, and returns whether that brought it down.
func count_shot() -> bool:
	shots += 1
	if shots < shots_per_drop:
		return false
	shots = 0
	drop += 1
	return true


func lift_by(rows: int) -> void:
	drop = maxi(0, drop - rows)
