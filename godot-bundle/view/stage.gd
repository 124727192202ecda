## Shows one level being played. It only reads play, so a game goes the same way with or without it.
class_name Stage
extends Node2D

const SHAKE: Array[Vector2] = [Vector2(0, 2), Vector2(1, -1), Vector2(-1, 1), Vector2(0, -1)]

## The top left of the view, in level pixels.
var corner := Vector2.ZERO
var reduced_motion := false
var hinting := true

var _bundle: Bundle


static func create(bundle: Bundle, play: Play, sounds: Sounds) -> Stage:
	return load(Registry.KINDS[bundle.game.kind].STAGE).new(bundle, play, sounds)


## Hands over what is saved with the player's progress, for the stage to read and change.
func remember(_memory: Dictionary) -> void:
	pass


func season() -> String:
	return _bundle.game.look.season


func tick() -> void:
	pass


## `_between` is how far the moment shown lies between the last two ticks.
func show_frame(_between: float) -> void:
	pass


## Where the camera is, for the stage of the next Bundle.
func snapshot() -> Dictionary:
	return {}


func restore(_state: Dictionary) -> void:
	pass


func _shake(ticks_left: int) -> Vector2:
	return SHAKE[(ticks_left >> 1) % SHAKE.size()] if ticks_left > 0 and not reduced_motion else Vector2.ZERO
