## A stick for the left thumb and a button for the right, in the bottom corners. They press the same actions as keys do.
class_name TouchStick
extends Node2D

const STICK := Vector2(52, 218)
const BUTTON := Vector2(432, 222)
const PAUSE := Vector2(462, 56)
const RADIUS := 30.0
## A thumb counts within this, since it cannot see what it covers.
const REACH := 100.0
const DEAD_ZONE := 0.25
const WAYS: Dictionary[StringName, Vector2] = {
	&"left": Vector2.LEFT, &"right": Vector2.RIGHT, &"up": Vector2.UP, &"down": Vector2.DOWN
}

var _bundle: Bundle
## What each finger came down on: the stick, or an action.
var _fingers: Dictionary[int, StringName] = {}
var _middle := STICK
var _tilt := Vector2.ZERO


func _init(bundle: Bundle) -> void:
	_bundle = bundle


func _input(event: InputEvent) -> void:
	if event is InputEventScreenTouch and not event.pressed:
		_lift(event.index)
	elif event is InputEventScreenTouch and visible:
		_put_down(event.index, event.position)
	if (event is InputEventScreenTouch or event is InputEventScreenDrag) and _fingers.get(event.index) == &"stick":
		_drag(event.position)


func _exit_tree() -> void:
	let_go()


func let_go() -> void:
	for finger: int in _fingers.keys():
		_lift(finger)


func _put_down(finger: int, at: Vector2) -> void:
	if at.distance_to(STICK) < REACH:
		_fingers[finger] = &"stick"
	elif at.distance_to(BUTTON) < REACH or at.distance_to(PAUSE) < RADIUS:
		_fingers[finger] = &"jump" if at.distance_to(BUTTON) < REACH else &"pause"
		Input.action_press(_fingers[finger])
	queue_redraw()


func _drag(to: Vector2) -> void:
	_lean(((to - _middle) / RADIUS).limit_length(1))


func _lift(finger: int) -> void:
	var held: StringName = _fingers.get(finger, &"")
	_fingers.erase(finger)
	if held == &"stick":
		_lean(Vector2.ZERO)
	elif held:
		Input.action_release(held)
	queue_redraw()


func _lean(tilt: Vector2) -> void:
	_tilt = tilt
	for action: StringName in WAYS:
		var strength := tilt.dot(WAYS[action])
		if strength > DEAD_ZONE:
			Input.action_press(action, strength)
		else:
			Input.action_release(action)
	queue_redraw()


func _draw() -> void:
	var ink := _bundle.colour("ink")
	var paper := _bundle.colour("paper")
	for ring: Array in [[STICK, RADIUS], [BUTTON, RADIUS - 4], [PAUSE, 11.0]]:
		var is_down: bool = ring[0] == BUTTON and &"jump" in _fingers.values()
		draw_circle(ring[0], ring[1], Color(paper if is_down else ink, 0.45))
		draw_arc(ring[0], ring[1], 0, TAU, 32, Color(paper, 0.7), 1)
	draw_circle((STICK + _tilt * RADIUS * 0.6).round(), 12, Color(paper, 0.7))
	draw_circle(BUTTON, 9, _bundle.colour("accent"))
	_bundle.write(self, "II", PAUSE - Vector2(0, _bundle.font.line_height / 2.0).round(), "paper", 0.5)
