## Turns strokes of a thumb anywhere into taps of a direction. One stroke can turn several corners.
class_name SwipePad
extends RoamingStick

## In pixels of the view.
const STROKE := 11.0

var _swipes: Array[Vector2] = []
var _last := Vector2.ZERO


## The next swipe that has not been played, or nothing.
func take() -> Vector2:
	return _swipes.pop_front() if _swipes else Vector2.ZERO


func _put_down(finger: int, at: Vector2) -> void:
	_last = Vector2.ZERO
	super(finger, at)


func _drag(to: Vector2) -> void:
	var stroke := to - _middle
	if stroke.length() < STROKE:
		return
	var way := Vector2(signf(stroke.x), 0) if absf(stroke.x) > absf(stroke.y) else Vector2(0, signf(stroke.y))
	if way != _last:
		_swipes.append(way)
	_last = way
	_middle = to
	queue_redraw()


func _draw_stick() -> void:
	if &"stick" in _fingers.values():
		_draw_disc(_middle.round(), 10, true)
