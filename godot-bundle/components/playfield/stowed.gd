## Brings one cast member onto a board.
class_name Stowed
extends Component

@export var member := "pickup-1"
@export var count := 1
@export var mark := ""


static func with_roles(in_level: Level, roles: Array[String]) -> Array[Stowed]:
	var found: Array[Stowed] = []
	for holder: Actor in in_level.actors:
		var stowed: Stowed = holder.part(&"stowed")
		if stowed and stowed.role() in roles:
			found.append(stowed)
	return found


## One id for each that they bring, with every sort spread evenly from first to last.
static func in_turn(all: Array[Stowed]) -> PackedStringArray:
	var turns: Array[Vector2] = []
	for index: int in all.size():
		for serial: int in all[index].count:
			turns.append(Vector2((serial + 0.5) / all[index].count, index))
	turns.sort()
	return PackedStringArray(turns.map(func(turn: Vector2) -> String: return all[int(turn.y)].member))


## A member without a node is known by its components.
func role() -> String:
	var parts := LevelBuilder.parts_of(level, member)
	if parts.has("collectible"):
		return "pickup"
	return "enemy" if parts.has("health") else "hazard"
