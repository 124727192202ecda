## Stops feet and shots until it is unlocked, switched or broken, or for as long as its room is sealed.
class_name Barrier
extends Component

## From the middle of the hero's feet.
const REACH := 8.0

@export var opens_by := "key"
@export var count := 1

var unlocked := false

var _solid := false
## For a hero who has no weapon.
var _breaks_on_touch := false
var _dungeon: Dungeon
var _chamber: Chamber


func start() -> void:
	_dungeon = Dungeon.of(level)
	_chamber = _dungeon.chamber_at(actor.position)
	_breaks_on_touch = not level.hero.part(&"sword") and not level.hero.part(&"shoot")
	settle()


func restored() -> void:
	settle()


func is_shut() -> bool:
	match opens_by:
		"key":
			return not unlocked
		"switch":
			return level.count(&"switch-used") < count
		"fight":
			return _chamber.is_sealed()
	return not actor.gone


func settle() -> void:
	if _solid != is_shut():
		_solid = not _solid
		level.grid.fill(actor.bounds().grow(-1), Tiles.SOLID if _solid else Tiles.EMPTY)
		_dungeon.revision += 1


func shatter() -> void:
	settle()


func tick(_input: InputRecord) -> void:
	if opens_by == "breaking":
		if _breaks_on_touch and _is_touched():
			Health.strike(actor, 1, level.hero.position, level.hero.cast)
		return
	if opens_by == "key" and not unlocked and _dungeon.keys_held() > 0 and _is_touched():
		unlocked = true
		actor.announce(&"unlocked", 100)
	settle()


func pose() -> StringName:
	return &"" if is_shut() else &"run"


## What it still needs.
func extras() -> Array[Extra]:
	var middle := Vector2(0, -actor.box.y / 2)
	var shown := Extra.when(opens_by == "key" and not unlocked, "padlock-icon", middle)
	if opens_by == "switch" and is_shut():
		var along := Vector2.RIGHT if actor.box.x > actor.box.y else Vector2.DOWN
		for index: int in count:
			var picture := "lit-rune" if index < level.count(&"switch-used") else "dark-rune"
			shown += Extra.when(true, picture, middle + along * (index - (count - 1) / 2.0) * 13)
	return shown


func _is_touched() -> bool:
	return actor.bounds().grow(REACH).has_point(level.hero.position - Vector2(0, 4))
