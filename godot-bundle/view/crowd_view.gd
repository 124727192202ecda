## Draws a level's shots and swarms, smoothly between ticks.
class_name CrowdView
extends Node2D

var _bundle: Bundle
var _level: Level
var _between := 1.0


func _init(bundle: Bundle, level: Level) -> void:
	_bundle = bundle
	_level = level


func show_frame(_view: Rect2, between: float) -> void:
	_between = between
	queue_redraw()


func _draw() -> void:
	var crowd := _level.crowd
	var seconds := float(_level.ticks) / Play.TICKS_PER_SECOND
	for index: int in crowd.size():
		var sheet := _bundle.sprite(crowd.casts[index])
		var velocity := crowd.velocities[index]
		var at := crowd.positions[index] - velocity * (1 - _between)
		sheet.draw_centred(
			self, at, sheet.frame(&"run", seconds + index * 0.1), Vector2(-1 if velocity.x < 0 else 1, 1)
		)
