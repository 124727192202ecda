## Slashes at what is just ahead.
class_name Sword
extends Component

const SLASH_TICKS := 9

@export var reach_tiles := 1.75
@export var every_ticks := 20

var slashed_at := -1000


func tick(input: InputRecord) -> void:
	if input.held & InputRecord.ACTION and level.ticks >= slashed_at + every_ticks:
		slashed_at = level.ticks
		actor.announce(&"slashed")
	if _is_slashing():
		level.strike_within(area(actor), actor)


func area(holder: Actor) -> Rect2:
	var reach := reach_tiles * Tiles.SIZE
	return holder.bounds().grow_individual(reach * int(holder.facing < 0), 8, reach * int(holder.facing > 0), 2)


func overriding_pose() -> StringName:
	return &"attack" if _is_slashing() else &""


func extras() -> Array[Extra]:
	return Extra.when(_is_slashing(), "sword-slash", Vector2(actor.facing * 18, -actor.box.y / 2), slashed_at)


func _is_slashing() -> bool:
	return level.ticks < slashed_at + SLASH_TICKS
