## Finds what the maker points at, marks what they have chosen, and holds play while they change it.
extends Node2D

## How far beside a picture a point still counts, in the view's pixels.
const REACH := 7.0
const ARM := 5.0
const MOST_MARKS := 60

var _shell: Shell
var _chosen := {}
var _areas: Array[Rect2] = []
var _finding := 0


func _init(shell: Shell) -> void:
	_shell = shell
	z_index = 1


func _process(_delta: float) -> void:
	if _chosen and _finding == 0:
		_areas = _areas_of_chosen(Sightings.take())
		queue_redraw()


## The maker tries their change by playing on.
func _input(event: InputEvent) -> void:
	var is_other_button: bool = event is InputEventMouseButton and event.button_index != MOUSE_BUTTON_LEFT
	if event.is_pressed() and not event.is_echo() and not is_other_button:
		_shell.pinned = false


## `chosen` is empty, or has a `cast` and an `id`. An empty `id` means all of that cast member.
func mark(chosen: Dictionary) -> void:
	_chosen = chosen
	_areas = []
	Sightings.noting = _finding > 0 or not chosen.is_empty()
	pin()
	queue_redraw()


func pin() -> void:
	_shell.pinned = not _chosen.is_empty()


## The cast member whose picture is at a point of the view or nearest to it, as an ActorState, or null.
func find(point: Vector2) -> Variant:
	_finding += 1
	Sightings.noting = true
	Sightings.take()
	_shell.propagate_call(&"queue_redraw")
	# A call from the page comes between frames, and pictures are drawn at the end of the next.
	for _frame: int in 2:
		await get_tree().process_frame
	_finding -= 1
	Sightings.noting = _finding > 0 or not _chosen.is_empty()
	return _nearest(Sightings.take(), point)


func _nearest(seen: Array[Sightings.Sighting], point: Vector2) -> Variant:
	var roles := {}
	for member: Dictionary in _shell.bundle.game.cast:
		roles[member.id] = member.role
	var nearest: Sightings.Sighting = null
	var least := Vector2(REACH, INF)
	for sighting: Sightings.Sighting in seen:
		var area := sighting.area
		# Vectors compare by x first. Of pictures that overlap, the one whose middle is nearest wins.
		var away := Vector2(
			point.distance_to(point.clamp(area.position, area.end)), point.distance_to(area.get_center())
		)
		if away < least and roles.has(sighting.cast):
			least = away
			nearest = sighting
	if not nearest:
		return null
	# An actor of the title's demo is not in the level that the shell has.
	if nearest.actor_id and _shell.stage:
		return _shell.play.level.get_node(nearest.actor_id).describe()
	var feet := Vector2(nearest.area.get_center().x, nearest.area.end.y)
	feet += _shell.stage.corner if _shell.stage else Vector2.ZERO
	return {"id": "", "cast": nearest.cast, "role": roles[nearest.cast], "x": feet.x, "y": feet.y}


## One area for each actor, however many pictures it is made of.
func _areas_of_chosen(seen: Array[Sightings.Sighting]) -> Array[Rect2]:
	var areas: Dictionary[String, Rect2] = {}
	for sighting: Sightings.Sighting in seen:
		var is_chosen: bool = sighting.actor_id == _chosen.id if _chosen.id else sighting.cast == _chosen.cast
		if is_chosen and areas.size() < MOST_MARKS:
			var key := sighting.actor_id if sighting.actor_id else str(sighting.area.position.snappedf(8))
			areas[key] = areas.get(key, sighting.area).merge(sighting.area)
	return areas.values()


func _draw() -> void:
	for area: Rect2 in _areas:
		var frame := Rect2(area.position.round(), area.size.round()).grow(1)
		for layer: Array in [[1, "ink"], [0, "accent"]]:
			for corner: Vector2 in [Vector2.ZERO, Vector2.RIGHT, Vector2.DOWN, Vector2.ONE]:
				var at := frame.position + frame.size * corner
				for arm: Vector2 in [Vector2(ARM, 2), Vector2(2, ARM)]:
					var bar := Rect2(at, arm * (Vector2.ONE - corner * 2)).abs()
					draw_rect(bar.grow(layer[0]), _shell.bundle.colour(layer[1]))
