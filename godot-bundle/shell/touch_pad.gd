## Buttons for thumbs, in the bottom corners. They press the same actions as keys do.
class_name TouchPad
extends Node2D

const RADIUS := 21.0
## A thumb counts for the nearest button within this, since it cannot see what it covers.
const REACH := 70.0
const PAUSE_REACH := 26.0
const BUTTONS: Dictionary[StringName, Dictionary] = {
	&"left": {"at": Vector2(30, 243), "sign": "←"},
	&"right": {"at": Vector2(84, 243), "sign": "→"},
	&"jump": {"at": Vector2(448, 243), "sign": "↑"},
	&"action": {"at": Vector2(394, 243), "sign": "×"},
	&"dash": {"at": Vector2(448, 193), "sign": ">>"},
	&"special": {"at": Vector2(394, 193), "sign": "o"},
	&"pause": {"at": Vector2(462, 44), "sign": "II"},
}
const NEEDED_BY: Dictionary[StringName, StringName] = {
	&"shoot": &"action",
	&"sword": &"action",
	&"dash": &"dash",
	&"bomb": &"special",
}

var _bundle: Bundle
var _actions: Array[StringName] = [&"left", &"right", &"jump", &"pause"]
var _fingers: Dictionary[int, StringName] = {}


func _init(bundle: Bundle, hero: Actor) -> void:
	_bundle = bundle
	for component: StringName in NEEDED_BY:
		if hero.part(component) and NEEDED_BY[component] not in _actions:
			_actions.append(NEEDED_BY[component])


func _input(event: InputEvent) -> void:
	if event is InputEventScreenTouch and not event.pressed:
		_put_finger(event.index, &"")
	elif event is InputEventScreenTouch or event is InputEventScreenDrag:
		_put_finger(event.index, _button_near(event.position))


func _exit_tree() -> void:
	for finger: int in _fingers.keys():
		_put_finger(finger, &"")


## The sign of each button for the right thumb.
func signs() -> Dictionary:
	var found := {}
	for action: StringName in _actions:
		if action not in [&"left", &"right", &"pause"]:
			found[action] = BUTTONS[action].sign
	return found


func _button_near(point: Vector2) -> StringName:
	var nearest := &""
	var distance := REACH
	for action: StringName in _actions:
		var away := point.distance_to(BUTTONS[action].at)
		if away < (PAUSE_REACH if action == &"pause" else distance):
			nearest = action
			distance = away
	return nearest


func _put_finger(finger: int, action: StringName) -> void:
	var before: StringName = _fingers.get(finger, &"")
	if before == action:
		return
	_fingers[finger] = action
	if before and before not in _fingers.values():
		Input.action_release(before)
	if action:
		Input.action_press(action)
	queue_redraw()


func _draw() -> void:
	var ink := _bundle.colour("ink")
	var paper := _bundle.colour("paper")
	for action: StringName in _actions:
		var at: Vector2 = BUTTONS[action].at
		var zoom := 1 if action == &"pause" else 2
		draw_circle(at, RADIUS * zoom / 2, Color(paper if action in _fingers.values() else ink, 0.45))
		draw_arc(at, RADIUS * zoom / 2, 0, TAU, 32, Color(paper, 0.7), 1)
		draw_set_transform(at, 0, Vector2(zoom, zoom))
		_bundle.write(self, BUTTONS[action].sign, Vector2(0, -_bundle.font.line_height / 2.0).round(), "paper", 0.5)
		draw_set_transform(Vector2.ZERO)
