## Someone or something in a level, placed by its feet. What it does is up to its component children.
class_name Actor
extends Node2D

@export var cast := ""
@export var role := ""
@export var box := Vector2(16, 16)

var level: Level
var components: Array[Component] = []
var route: Route
## Pixels a tick.
var velocity := Vector2.ZERO
var facing := 1
var grounded := false
## The tiles under its feet and round them, and the side on which a wall has just stopped it, if it has a body.
var footing := Tiles.EMPTY
var medium := Tiles.EMPTY
var wall := 0
## Collected or defeated.
var gone := false
## The player has no control until this tick.
var steering_from := 0
## Above zero only in a bot's imagined copy, which lives this many ticks ahead and changes nothing.
var foresight := 0

var _home := Vector2.ZERO
var _by_name: Dictionary[StringName, Component] = {}


func join(owner_level: Level) -> void:
	level = owner_level
	_home = position
	for child: Node in get_children():
		if child is Component:
			components.append(child)
			_by_name[child.name] = child
			child.actor = self
			child.level = level
		if child is Route:
			route = child


func part(component_name: StringName) -> Component:
	return _by_name.get(component_name)


func home() -> Vector2:
	return _home


func now() -> int:
	return level.ticks + foresight


func position_at(tick: int) -> Vector2:
	return route.place(tick) if route else position


func bounds() -> Rect2:
	return Rect2(position.x - box.x / 2, position.y - box.y, box.x, box.y)


func bounds_at(tick: int) -> Rect2:
	return Rect2(position_at(tick) - Vector2(box.x / 2, box.y), box)


func is_harmless(tick: int) -> bool:
	return route != null and route.is_harmless(tick)


func is_guarded(tick: int) -> bool:
	return route != null and route.is_guarded(tick)


func centre() -> Vector2:
	return Vector2(position.x, position.y - box.y / 2)


## The animation to show: the last that a component wants, unless one overrides it.
func pose() -> StringName:
	var usual := &"idle"
	var overriding := &""
	for component: Component in components:
		var wanted := component.pose()
		usual = wanted if wanted else usual
		wanted = component.overriding_pose()
		overriding = wanted if wanted else overriding
	return overriding if overriding else usual


func announce(event: StringName, score := 0) -> void:
	if foresight == 0:
		level.happened.emit(event, self, score)


## Drops out of the level, into a pit or whatever is as bad.
func fall(cause: String) -> void:
	gone = true
	if self == level.hero:
		level.last_harm = cause
		announce(&"hero-fell")


func describe() -> Dictionary:
	return {"id": name, "cast": cast, "role": role, "x": position.x, "y": position.y}


func snapshot() -> Dictionary:
	var state := {"actor": Snapshot.take(self)}
	if part(&"body") or part(&"steer"):
		state.position = position
	for component: Component in components:
		state[String(component.name)] = Snapshot.take(component)
	return state


func restore(state: Dictionary) -> void:
	Snapshot.put(self, state.get("actor"))
	for component: Component in components:
		Snapshot.put(component, state.get(String(component.name)))
	position = state.get("position", position_at(level.ticks))
