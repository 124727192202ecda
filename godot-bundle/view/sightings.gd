## Notes where pictures are drawn, so that whatever can be seen can be pointed at, with a node or without.
class_name Sightings
extends RefCounted

## Off unless the maker is pointing, since a crowd is hundreds of pictures a frame.
static var noting := false

static var _seen: Array[Sighting] = []
static var _cast := ""
static var _actor_id := ""


class Sighting:
	extends RefCounted
	## A cast member, or else the name of a picture.
	var cast: String
	## Empty for one that has no node.
	var actor_id: String
	## In the view's pixels.
	var area: Rect2


## Says whose the next pictures are. Without it, or after `about("")`, a picture's own name says so.
static func about(cast: String, actor_id := &"") -> void:
	if noting:
		_cast = cast
		_actor_id = actor_id


static func note(picture: String, on: CanvasItem, area: Rect2) -> void:
	var sighting := Sighting.new()
	sighting.cast = _cast if _cast else picture.get_slice("/", 0).get_slice("@", 0)
	sighting.actor_id = _actor_id
	sighting.area = on.get_global_transform() * area.abs()
	_seen.append(sighting)


## All that was drawn since the last time.
static func take() -> Array[Sighting]:
	var taken := _seen
	_seen = []
	return taken
