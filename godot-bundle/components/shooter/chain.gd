## Multiplies the score while the hero keeps shooting things down or picking them up, unhurt.
class_name Chain
extends Component

@export var hold_ticks := 170
@export var links_per_step := 8
@export var most := 5

var links := 0
var ends_at := 0


func multiplier() -> int:
	return mini(1 + floori(float(links) / maxi(1, links_per_step)), most)


## Adds a link, and returns what it is worth.
func extend(score: int) -> int:
	var before := multiplier()
	links += 1
	keep()
	if multiplier() > before:
		actor.announce(&"chain-grew")
	return score * multiplier()


func keep() -> void:
	ends_at = level.ticks + hold_ticks


func snap() -> void:
	links = 0


func tick(_input: InputRecord) -> void:
	if level.ticks >= ends_at:
		links = 0
