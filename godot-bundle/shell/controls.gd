## Fills the input record from the keyboard, gamepads, the mouse and touch.
class_name Controls
extends Node

## Keys are by position, so that WASD is in the same place on every layout.
const KEYS: Dictionary[StringName, Array] = {
	&"left": [KEY_LEFT, KEY_A],
	&"right": [KEY_RIGHT, KEY_D],
	&"up": [KEY_UP, KEY_W],
	&"down": [KEY_DOWN, KEY_S],
	&"up_key": [KEY_UP, KEY_W],
	&"jump": [KEY_SPACE, KEY_Z, KEY_K],
	&"action": [KEY_X, KEY_J],
	&"dash": [KEY_SHIFT, KEY_C, KEY_L],
	&"special": [KEY_V, KEY_B, KEY_I],
	&"confirm": [KEY_SPACE, KEY_ENTER, KEY_KP_ENTER, KEY_Z],
	&"pause": [KEY_ESCAPE, KEY_P],
}
const PAD_BUTTONS: Dictionary[StringName, Array] = {
	&"left": [JOY_BUTTON_DPAD_LEFT],
	&"right": [JOY_BUTTON_DPAD_RIGHT],
	&"up": [JOY_BUTTON_DPAD_UP],
	&"down": [JOY_BUTTON_DPAD_DOWN],
	&"jump": [JOY_BUTTON_A],
	&"action": [JOY_BUTTON_X],
	&"dash": [JOY_BUTTON_B, JOY_BUTTON_RIGHT_SHOULDER],
	&"special": [JOY_BUTTON_Y],
	&"confirm": [JOY_BUTTON_A],
	&"pause": [JOY_BUTTON_START],
}
## An axis, and which way along it.
const PAD_AXES: Dictionary[StringName, Vector2i] = {
	&"left": Vector2i(JOY_AXIS_LEFT_X, -1),
	&"right": Vector2i(JOY_AXIS_LEFT_X, 1),
	&"up": Vector2i(JOY_AXIS_LEFT_Y, -1),
	&"down": Vector2i(JOY_AXIS_LEFT_Y, 1),
	&"aim_left": Vector2i(JOY_AXIS_RIGHT_X, -1),
	&"aim_right": Vector2i(JOY_AXIS_RIGHT_X, 1),
	&"aim_up": Vector2i(JOY_AXIS_RIGHT_Y, -1),
	&"aim_down": Vector2i(JOY_AXIS_RIGHT_Y, 1),
}
const BUTTONS: Dictionary[StringName, int] = {
	&"jump": InputRecord.JUMP,
	&"action": InputRecord.ACTION,
	&"dash": InputRecord.DASH,
	&"special": InputRecord.SPECIAL,
	&"up_key": InputRecord.UP_KEY,
	&"pointer": InputRecord.POINTER,
	&"confirm": InputRecord.CONFIRM,
	&"pause": InputRecord.PAUSE,
}
const DEAD_ZONE := 0.3
const ALL_DEVICES := -1

## What was last used: keys, pad or touch.
var device := "keys"
## The page shows controls for thumbs beside the game, so that none are needed over it.
var pad_outside := false
## A touch is a press only once it is lifted.
var taps_on_release := false

var _is_tap_due := false
var _held_outside := []
var _pointer := Vector2.ZERO
var _choice := -1


func _init() -> void:
	for action: StringName in KEYS:
		for key: Key in KEYS[action]:
			_bind(action, InputEventKey.new(), {"physical_keycode": key})
	for action: StringName in PAD_BUTTONS:
		for button: JoyButton in PAD_BUTTONS[action]:
			_bind(action, InputEventJoypadButton.new(), {"button_index": button})
	for action: StringName in PAD_AXES:
		_bind(action, InputEventJoypadMotion.new(), {"axis": PAD_AXES[action].x, "axis_value": PAD_AXES[action].y})
	_bind(&"pointer", InputEventMouseButton.new(), {"button_index": MOUSE_BUTTON_LEFT})


func _input(event: InputEvent) -> void:
	if event is InputEventMouse or event is InputEventScreenDrag:
		_pointer = event.position
	elif event is InputEventScreenTouch:
		device = "touch"
		_pointer = event.position
		if (event.pressed and not taps_on_release) or (not event.pressed and _is_tap_due):
			Input.action_press(&"pointer")
		if not event.pressed:
			Input.action_release(&"pointer")
		_is_tap_due = event.pressed and taps_on_release
	elif event is InputEventKey:
		device = "keys"
		if event.pressed and not event.echo and event.physical_keycode in range(KEY_1, KEY_9 + 1):
			_choice = event.physical_keycode - KEY_1
	elif event is InputEventJoypadButton or (event is InputEventJoypadMotion and absf(event.axis_value) > DEAD_ZONE):
		device = "pad"


## The touch that is down has turned out to be a long press.
func forget_touch() -> void:
	_is_tap_due = false


func shows_touch_controls() -> bool:
	return device == "touch" and not pad_outside


## Takes the actions that thumbs now hold on the page's controls.
func hold_only(actions: Array) -> void:
	for action: String in _held_outside:
		if action not in actions:
			Input.action_release(action)
	for action: String in actions:
		device = "touch"
		if action not in _held_outside:
			Input.action_press(action)
	_held_outside = actions


func read() -> InputRecord:
	var record := InputRecord.new()
	record.move = Vector2(_strength(&"right") - _strength(&"left"), _strength(&"down") - _strength(&"up"))
	record.aim = Input.get_vector(&"aim_left", &"aim_right", &"aim_up", &"aim_down")
	record.pointer = _pointer
	record.choice = _choice
	_choice = -1
	for action: StringName in BUTTONS:
		if Input.is_action_just_pressed(action):
			record.pressed |= BUTTONS[action]
		if _strength(action) > 0:
			record.held |= BUTTONS[action]
	if device != "touch":
		record.held |= InputRecord.MOUSE if record.held & InputRecord.POINTER else 0
		record.pressed |= InputRecord.MOUSE if record.pressed & InputRecord.POINTER else 0
	return record


## A tap that began and ended between two ticks still counts, and a stick need not be pushed to its rim.
func _strength(action: StringName) -> float:
	if Input.is_action_pressed(action):
		return minf(1, Input.get_action_strength(action) * 1.5)
	return 1.0 if Input.is_action_just_pressed(action) else 0.0


func _bind(action: StringName, event: InputEvent, properties: Dictionary) -> void:
	if not InputMap.has_action(action):
		InputMap.add_action(action, DEAD_ZONE)
	event.device = ALL_DEVICES
	for property: String in properties:
		event.set(property, properties[property])
	InputMap.action_add_event(action, event)
