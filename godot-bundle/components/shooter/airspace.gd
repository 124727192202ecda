## The one screen in which a shooter is played, measured so that the same waves suit flying sideways and upward.
##
## Depth runs from the edge at which things come in, back towards the hero. A lane is an offset across the middle.
class_name Airspace
extends RefCounted

const VIEW := Rect2(0, 0, 480, 270)
## Nothing hurts or fires until it is this far into the view.
const IN_SIGHT := Rect2(8, 8, 464, 254)

var forward := Vector2.RIGHT
var across := Vector2.DOWN
var length := 480.0
var half_breadth := 110.0
## Things fly slower up the screen, since they have less far to go.
var pace := 1.0
## The hero's shots stop short of the far edge, so that a formation is seen before it is broken up.
var shot_range := 236.0

var _entry := Vector2(480, 144)


func _init(upward: bool) -> void:
	if upward:
		forward = Vector2.UP
		across = Vector2.RIGHT
		length = 270.0
		half_breadth = 190.0
		pace = 0.68
		shot_range = 132.0
		_entry = Vector2(240, 0)


func point(depth: float, lane: float) -> Vector2:
	return _entry - forward * depth + across * lane


func depth_of(at: Vector2) -> float:
	return (_entry - at).dot(forward)


func lane_of(at: Vector2) -> float:
	return (at - _entry).dot(across)
