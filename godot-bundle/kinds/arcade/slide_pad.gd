## Sends the hero along one axis: as far as a thumb anywhere drags, or to under the mouse.
class_name SlidePad
extends RoamingStick

## The hero slows within this many pixels of where it was sent.
var easing := 12.0
## Strokes beyond these, in view pixels, are forgotten, so that the hero leaves an edge as soon as the thumb turns back.
var least := 8.0
var most := 472.0
var axis := Vector2.AXIS_X

var _hero_at := 0.0
var _target := 0.0
var _follows_mouse := false


func _input(event: InputEvent) -> void:
	super(event)
	# A browser reports a moving finger as a moving mouse too.
	if event is InputEventMouseMotion and event.relative != Vector2.ZERO and _fingers.is_empty():
		_follows_mouse = true
		_target = event.position[axis]
	elif event is InputEventScreenTouch:
		_follows_mouse = false


func is_dragging() -> bool:
	return &"stick" in _fingers.values()


## Fills in the move for a hero who is at `hero_at` in the view. Keys and sticks come first.
func steer(input: InputRecord, hero_at: float) -> void:
	_hero_at = hero_at
	if input.move[axis] != 0:
		_follows_mouse = false
	elif _follows_mouse or is_dragging():
		var away := _target - hero_at
		input.move[axis] = clampf(away / easing, -1, 1) if absf(away) > 1 else 0.0


func _put_down(finger: int, at: Vector2) -> void:
	if not is_dragging():
		_target = _hero_at
	super(finger, at)


func _drag(to: Vector2) -> void:
	_target = clampf(_target + (to - _middle)[axis] * DragPad.GAIN, least, most)
	_middle = to


func _draw_stick() -> void:
	pass
