## The place rushing by behind a flying hero, sideways or upward. It fills the view.
class_name FlightScenery
extends Node2D

var _backdrop: Backdrop


func _init(bundle: Bundle, _level_index: int) -> void:
	_backdrop = Backdrop.new(bundle)
	add_child(_backdrop)


## `flown` is the distance so far, in pixels of the nearest layer.
func show_frame(flown: float, seconds: float, reduced_motion: bool) -> void:
	_backdrop.look_from(flown, 0, 0.0 if reduced_motion else seconds)
