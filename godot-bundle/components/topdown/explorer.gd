## Goes from room to room, waking each, and keeps what chests have given for the rest of the level.
class_name Explorer
extends Component

## The hero is this far into the next room before the view follows, so that it never flickers between two.
const THRESHOLD := 3.0
const FURY_SHARE := 0.72
## The way back through rooms that are won should not drag.
const STROLLING_HASTE := 1.3

var place := Vector2i.ZERO

var _dungeon: Dungeon
var _usual: Dictionary[StringName, int] = {}


func start() -> void:
	_dungeon = Dungeon.of(level)
	place = _dungeon.current.place()
	_dungeon.current.enter()
	level.happened.connect(_on_happened)


func restored() -> void:
	_dungeon.current = _dungeon.chambers.get(place, _dungeon.current)
	_dungeon.current.wake()
	_apply_gifts()


func tick(_input: InputRecord) -> void:
	var steer: Steer = actor.part(&"steer")
	if steer:
		steer.haste = move_toward(steer.haste, STROLLING_HASTE if _dungeon.current.is_safe() else 1.0, 0.01)
	if _dungeon.current.area().grow(THRESHOLD).has_point(actor.centre()):
		return
	var next := _dungeon.chamber_at(actor.centre())
	if next != _dungeon.current:
		_dungeon.current.leave()
		_dungeon.current = next
		place = next.place()
		next.enter()
		actor.announce(&"room-entered")


func _on_happened(event: StringName, who: Actor, _score: int) -> void:
	match event:
		&"hero-defeated":
			_dungeon.current.leave()
		&"chest-opened":
			_apply_gifts()
		&"fixture-defeated":
			for component: Component in who.components:
				if component.has_method(&"shatter"):
					component.shatter()
			_dungeon.current.wake()


func _apply_gifts() -> void:
	var gifts: Array[String] = []
	for other: Actor in level.actors:
		if other.part(&"hoard") and other.part(&"hoard").opened:
			gifts.append(other.part(&"hoard").gift)
	for weapon: StringName in [&"shoot", &"sword"]:
		if actor.part(weapon) and "fury" in gifts:
			var usual: int = _usual.get_or_add(weapon, actor.part(weapon).every_ticks)
			actor.part(weapon).every_ticks = roundi(usual * FURY_SHARE)
	var health: Health = actor.part(&"health")
	if health:
		health.points = _usual.get_or_add(&"health", health.points) + gifts.count("vigour")
