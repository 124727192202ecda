## Draws the room that the hero is in, and the one just left while the view slides away from it.
class_name RoomCast
extends OverheadCast

const LINGER_TICKS := 24

var _room: Chamber
var _here: Array[Actor] = []
var _left_behind: Array[Actor] = []
var _left_at := 0


func tick() -> void:
	var room := Dungeon.of(_level).current
	if room != _room:
		_room = room
		_left_behind = _here
		_left_at = _level.ticks
	if _level.ticks > _left_at + LINGER_TICKS:
		_left_behind = []
	_here = _level.awake
	super()


func _watched() -> Array[Actor]:
	return _level.awake + _left_behind if _left_behind else _level.awake


## A hazard may be any thing at all, so each lies on a mark that tells it from the scenery.
func _draw_ground() -> void:
	var mark := _bundle.sprite("hazard-mark")
	for actor: Actor in _shown:
		if actor.role == "hazard":
			mark.draw_centred(_shadows, actor.position - Vector2(0, 2))
	super()


## A dash is safe too, but should not look like a hurt.
func _tint(actor: Actor, look: Look) -> Color:
	var dash := actor.part(&"dash")
	return Color.WHITE if dash and _level.ticks < dash.ends_at + dash.SAFE_AFTER_TICKS else super(actor, look)
