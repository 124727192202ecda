## The rooms that have been seen and those next to them, with their doors, and beside it the keys in hand.
class_name Minimap
extends Node2D

const CELL := Vector2(13, 9)
const GAP := 3.0
const TOP_RIGHT := Vector2(474, 20)
const REDRAW_TICKS := 15
const LOCKED := Color(1.0, 0.3, 0.35)

var _bundle: Bundle
var _level: Level
var _dungeon: Dungeon
var _corner := Vector2.ZERO
var _size := Vector2.ZERO
## The rooms that each room has a doorway to.
var _ways: Dictionary[Vector2i, Array] = {}


func _init(bundle: Bundle, level: Level) -> void:
	_bundle = bundle
	_level = level
	_dungeon = Dungeon.of(level)
	_size = (level.grid.size() / Dungeon.ROOM_PIXELS).ceil() * CELL - Vector2(GAP, GAP)
	_corner = TOP_RIGHT - Vector2(_size.x, 0)
	visible = _dungeon.chambers.size() > 1
	for place: Vector2i in _dungeon.chambers:
		_ways[place] = [Vector2i.LEFT, Vector2i.RIGHT, Vector2i.UP, Vector2i.DOWN].filter(_has_doorway.bind(place))


func refresh() -> void:
	if _level.ticks % REDRAW_TICKS == 0:
		queue_redraw()


## By the level as it was built, whatever stands in the doorway now.
func _has_doorway(side: Vector2i, place: Vector2i) -> bool:
	if not _dungeon.chambers.has(place + side):
		return false
	var first := (place + side.max(Vector2i.ZERO)) * Dungeon.ROOM
	for along: int in Dungeon.ROOM.y if side.x != 0 else Dungeon.ROOM.x:
		var cell := first + (Vector2i(0, along) if side.x != 0 else Vector2i(along, 0))
		if cell.y < _level.grid.height and _level.tiles[cell.y].unicode_at(cell.x) != Tiles.SOLID:
			return true
	return false


func _is_known(place: Vector2i) -> bool:
	return _ways[place].any(func(side: Vector2i) -> bool: return _dungeon.chambers[place + side].visited)


func _area_of(place: Vector2i) -> Rect2:
	return Rect2(_corner + Vector2(place) * CELL, CELL - Vector2(GAP, GAP))


func _draw() -> void:
	Plate.fill(self, Rect2(_corner, _size).grow(3), Color(_bundle.colour("ink"), 0.35))
	for place: Vector2i in _dungeon.chambers:
		var chamber := _dungeon.chambers[place]
		var area := _area_of(place)
		if chamber.visited:
			draw_rect(area, _bundle.colour("paper" if chamber == _dungeon.current else "muted"))
			_draw_doorways(chamber, area)
		elif _is_known(place) or chamber.sort == "lair":
			draw_rect(area, _bundle.colour("muted"))
			draw_rect(area.grow(-1), _bundle.colour("ink"))
		_draw_mark(chamber, area.get_center())
	for index: int in _dungeon.keys_held():
		_bundle.sprite("key").draw_centred(self, _corner + Vector2(-16, 2 + index * 11))


func _draw_doorways(chamber: Chamber, area: Rect2) -> void:
	for side: Vector2i in _ways[chamber.place()]:
		var middle := area.get_center() + Vector2(side) * CELL / 2
		var size := Vector2(GAP, 2) if side.x != 0 else Vector2(2, GAP)
		var is_locked := chamber.barriers.any(_locks.bind(chamber, side))
		draw_rect(Rect2(middle - size / 2, size), LOCKED if is_locked else _bundle.colour("muted"))


func _locks(barrier: Barrier, chamber: Chamber, side: Vector2i) -> bool:
	var towards := (barrier.actor.centre() - chamber.middle()) / Dungeon.ROOM_PIXELS
	return barrier.opens_by in ["key", "switch"] and barrier.is_shut() and towards.dot(Vector2(side)) > 0.4


## The way out is always marked, and so is a room that has been left with something in it.
func _draw_mark(chamber: Chamber, middle: Vector2) -> void:
	if chamber.sort == "lair":
		draw_rect(Rect2(middle - Vector2(2, 1), Vector2(4, 2)), LOCKED)
	elif chamber.visited and chamber.members.any(_is_left):
		draw_rect(Rect2(middle - Vector2(2, 2), Vector2(4, 4)), _bundle.colour("ink"))
		draw_rect(Rect2(middle - Vector2.ONE, Vector2(2, 2)), _bundle.colour("accent"))


func _is_left(member: Actor) -> bool:
	var opener := member.part(&"opener")
	return not member.gone and (member.part(&"collectible") or member.part(&"foe") or (opener and not opener.used))
