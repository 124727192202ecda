## Is a wall until it is opened or broken, or a bridge once it is switched on.
class_name Gate
extends Component

@export var opens_by := "key"
@export var count := 1
@export var bridge := false

var _solid := false
var _event: StringName


func start() -> void:
	_event = opens_by + "-used"
	level.gates.append(self)
	settle()


func is_open() -> bool:
	return actor.gone or level.count(_event) >= count


## Brings the level's tiles into line. That is derived from the level's counts, so it is never saved.
func settle() -> void:
	if _solid == (is_open() == bridge):
		return
	_solid = not _solid
	level.grid.fill(actor.bounds().grow(-1), Tiles.SOLID if _solid else Tiles.EMPTY)


func pose() -> StringName:
	if bridge:
		return &"run" if _solid else &""
	return &"" if _solid else &"hidden"
