## A level's rooms and who is in each. All of it follows from the actors, so none of it is saved.
class_name Dungeon
extends RefCounted

## In cells. A room fills the view, so all that is awake can be seen.
const ROOM := Vector2i(30, 17)
const ROOM_PIXELS := Vector2(ROOM * Tiles.SIZE)

var chambers: Dictionary[Vector2i, Chamber] = {}
## The room that the hero is in.
var current: Chamber
## Goes up whenever a wall comes or goes.
var revision := 0

var _level: Level
var _fields: Dictionary[int, FlowField] = {}


func _init(level: Level) -> void:
	_level = level
	for actor: Actor in level.actors:
		if actor.part(&"chamber"):
			chambers[place_of(actor.position)] = actor.part(&"chamber")
	if chambers.is_empty():
		chambers[place_of(level.hero.position)] = _stand_in()
	for actor: Actor in level.actors:
		if actor != level.hero:
			chamber_at(actor.position).admit(actor)
	current = chamber_at(level.hero.position)


static func of(level: Level) -> Dungeon:
	if not level.shared:
		level.shared = Dungeon.new(level)
	return level.shared


static func place_of(feet: Vector2) -> Vector2i:
	return Vector2i(((feet - Vector2(0, 1)) / ROOM_PIXELS).floor())


## The nearest, for a point that is in none.
func chamber_at(feet: Vector2) -> Chamber:
	var nearest: Chamber = chambers.get(place_of(feet))
	if nearest:
		return nearest
	for chamber: Chamber in chambers.values():
		if not nearest or feet.distance_to(chamber.middle()) < feet.distance_to(nearest.middle()):
			nearest = chamber
	return nearest


func keys_held() -> int:
	return _level.count(&"key-used") - _level.count(&"unlocked")


## The way to the hero round walls, on feet or on wings. Everyone in the room shares one search.
func way_to_hero(from: Vector2, by: int) -> Vector2:
	if not _fields.has(by):
		_fields[by] = FlowField.new(_level.grid, by)
	return _fields[by].way(self, from, _level.hero.position)


## A level whose rooms were all deleted in the editor is one room.
func _stand_in() -> Chamber:
	var chamber := Chamber.new()
	chamber.name = "chamber"
	chamber.actor = _level.hero
	chamber.level = _level
	_level.hero.add_child(chamber)
	_level.hero.components.append(chamber)
	return chamber
