## Shows one room at a time, sliding to the next as the hero walks in.
extends OverheadStage

const SLIDE_TICKS := 20.0
const DOOR_HINT_DISTANCE := 80.0
const BRIEF_HINT_TICKS := 300
## A hint goes once its event has happened this often.
const LESSONS: Dictionary[String, Array] = {
	"shoot": [&"hero-shot", 4],
	"sword": [&"slashed", 4],
	"dash": [&"dashed", 1],
	"bomb": [&"thrown", 1],
}

var _dungeon: Dungeon
var _gloom: Gloom
var _room: Chamber
var _slid_from := Vector2.ZERO
var _slid := SLIDE_TICKS
var _ticks_shown: Dictionary[String, int] = {}


func _init(bundle: Bundle, play: Play, sounds: Sounds) -> void:
	super(bundle, play, sounds)
	_dungeon = Dungeon.of(_level)
	_room = _dungeon.current
	_gloom = Gloom.new(bundle, _level)
	_scenery.above.add_sibling(_gloom)
	# Shots show in the dark.
	_cast.crowd.reparent(_world)
	_world.move_child(_particles, -1)


func tick() -> void:
	_slid += 1
	if _room != _dungeon.current:
		_slid_from = _corner()
		_room = _dungeon.current
		_slid = SLIDE_TICKS if reduced_motion else 0.0
	super()
	var teach: String = _choose_hint().get("teach", "")
	_ticks_shown[teach] = _ticks_shown.get(teach, 0) + 1


func show_frame(between: float) -> void:
	super(between)
	_gloom.show_frame(Rect2(corner, Bundle.VIEW), _cast)


func _new_cast() -> CastView:
	return RoomCast.new(_bundle, _level)


func _new_juice(sounds: Sounds) -> Juice:
	return RoomJuice.new(_bundle, sounds, _cast, _particles)


func _corner() -> Vector2:
	var share := smoothstep(0, 1, (_slid + _cast.between) / SLIDE_TICKS)
	return _slid_from.lerp(_room.area().position + Vector2(0, 1), share).round()


## The first in this room that is still worth showing.
func _choose_hint() -> Dictionary:
	for hint: Dictionary in _hints:
		var at := Vector2(hint.x, hint.y)
		if _room.area().has_point(at) and _is_needed(hint.teach, at):
			return hint
	return {}


func _is_needed(teach: String, at: Vector2) -> bool:
	var shown: int = _ticks_shown.get(teach, 0)
	if teach == "move":
		return (
			shown < 90 or (_level.hero.position.distance_to(_level.hero.home()) < 40 and shown < BRIEF_HINT_TICKS * 2)
		)
	if LESSONS.has(teach):
		return shown < BRIEF_HINT_TICKS * 3 and _level.count(LESSONS[teach][0]) < LESSONS[teach][1]
	if teach not in ["key", "switch", "crates"]:
		return shown < BRIEF_HINT_TICKS
	if _level.hero.position.distance_to(at) > DOOR_HINT_DISTANCE or (teach == "key" and _dungeon.keys_held() > 0):
		return false
	return _room.barriers.any(
		func(barrier: Barrier) -> bool:
			var is_door := barrier.opens_by != "fight" and barrier.actor.box.x != barrier.actor.box.y
			return is_door and barrier.is_shut() and barrier.actor.position.distance_to(at) < DOOR_HINT_DISTANCE
	)
