## Snow, leaves and motes. Each particle's place is worked out from the time, so there is nothing to keep.
class_name Weather
extends Node2D

const MARGIN := Vector2(24, 24)

var _bundle: Bundle
var _fields: Array
var _camera := Vector2.ZERO
var _seconds := 0.0


func _init(bundle: Bundle, fields: Array, front: bool) -> void:
	_bundle = bundle
	_fields = fields.filter(func(field: Dictionary) -> bool: return field.front == front)


## What falls behind the actors, and what falls before them.
static func layers(bundle: Bundle, fields: Array) -> Array[Weather]:
	return [Weather.new(bundle, fields, false), Weather.new(bundle, fields, true)]


func look_from(camera: Vector2, seconds: float) -> void:
	_camera = camera
	_seconds = seconds
	queue_redraw()


func _draw() -> void:
	var scatter := RandomNumberGenerator.new()
	scatter.seed = _fields.size()
	var area := Bundle.VIEW + MARGIN * 2
	for field: Dictionary in _fields:
		var texture := _bundle.texture(field.picture)
		var side := float(texture.get_height())
		var frames := texture.get_width() / side
		var travel := Vector2(field.velocity.x, field.velocity.y) * _seconds - _camera
		for _index: int in int(field.count):
			var phase := scatter.randf()
			var at := Vector2(scatter.randf(), scatter.randf()) * area + travel * lerpf(0.6, 1.1, phase)
			at.x += sin(_seconds * 1.3 + phase * 40) * field.sway
			var frame := floorf(fposmod(_seconds * field.fps + phase * 90, frames))
			var target := Rect2((at.posmodv(area) - MARGIN).round(), Vector2(side, side))
			draw_texture_rect_region(texture, target, Rect2(frame * side, 0, side, side))
