## Aims at the mouse or at a thumb. A click fires, and so does letting go; either swaps when it is on the spare bubble.
class_name AimPad
extends RoamingStick

const SWAP_REACH := 20.0

var _point := Vector2.INF
var _presses := 0


func _input(event: InputEvent) -> void:
	if event is InputEventScreenTouch and not event.pressed and _fingers.get(event.index) == &"stick":
		_press(event.position)
	super(event)
	if event is InputEventMouseMotion and event.relative != Vector2.ZERO:
		_drag(event.position)


## Adds what the mouse and thumbs have said since the last tick.
func steer(input: InputRecord) -> void:
	if input.pressed & InputRecord.MOUSE:
		_press(input.pointer)
	if _point.is_finite():
		input.aim = _point - Hexes.MUZZLE
	input.pressed |= _presses
	_point = Vector2.INF
	_presses = 0


## Below the muzzle nothing is fired, so that a thumb can think better of a shot.
func _press(at: Vector2) -> void:
	if _is_on_spare(at):
		_presses |= InputRecord.ACTION
	elif at.y < Hexes.MUZZLE.y:
		_point = at
		_presses |= InputRecord.JUMP


func _is_on_spare(at: Vector2) -> bool:
	return at.distance_to(BubbleCannon.SPARE) < SWAP_REACH


func _drag(to: Vector2) -> void:
	if not _is_on_spare(to):
		_point = to


func _draw_stick() -> void:
	pass
