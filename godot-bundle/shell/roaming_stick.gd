## A stick that comes to wherever a thumb lands and follows it, with buttons in the bottom right corner.
class_name RoamingStick
extends TouchStick

const PLACES: Array[Vector2] = [Vector2(444, 236), Vector2(390, 244), Vector2(450, 182), Vector2(398, 192)]
const BUTTON_RADIUS := 21.0
const BUTTON_REACH := 38.0
const PAUSE_REACH := 22.0
## A thumb that has moved this far is at full tilt.
const THROW := 20.0

var _signs: Dictionary


## `signs` holds the sign of each button by its action, the main one first.
func _init(bundle: Bundle, signs: Dictionary) -> void:
	super(bundle)
	_signs = signs


func _put_down(finger: int, at: Vector2) -> void:
	var action := _button_near(at)
	if action:
		_fingers[finger] = action
		Input.action_press(action)
	elif &"stick" not in _fingers.values():
		_fingers[finger] = &"stick"
		_middle = at
	queue_redraw()


func _drag(to: Vector2) -> void:
	_middle = to + (_middle - to).limit_length(THROW)
	_lean((to - _middle) / THROW)


func _button_near(point: Vector2) -> StringName:
	var nearest := &"pause" if point.distance_to(PAUSE) < PAUSE_REACH else &""
	var distance := BUTTON_REACH
	for index: int in _signs.size():
		if point.distance_to(PLACES[index]) < distance:
			distance = point.distance_to(PLACES[index])
			nearest = _signs.keys()[index]
	return nearest


func _draw() -> void:
	_draw_stick()
	_draw_button(PAUSE, &"pause", "II", 1)
	for index: int in _signs.size():
		_draw_button(PLACES[index], _signs.keys()[index], _signs.values()[index], 2)


func _draw_stick() -> void:
	var middle := _middle.round() if &"stick" in _fingers.values() else STICK
	_draw_disc(middle, RADIUS - 4, false)
	draw_circle((middle + _tilt * THROW * 0.75).round(), 11, Color(_bundle.colour("paper"), 0.6))


func _draw_button(at: Vector2, action: StringName, label: String, zoom: int) -> void:
	_draw_disc(at, BUTTON_RADIUS * zoom / 2, action in _fingers.values())
	draw_set_transform(at, 0, Vector2(zoom, zoom))
	_bundle.write(self, label, Vector2(0, -_bundle.font.line_height / 2.0).round(), "paper", 0.5)
	draw_set_transform(Vector2.ZERO)


func _draw_disc(at: Vector2, radius: float, is_down: bool) -> void:
	draw_circle(at, radius, Color(_bundle.colour("paper" if is_down else "ink"), 0.35))
	draw_arc(at, radius, 0, TAU, 32, Color(_bundle.colour("paper"), 0.6), 1)
