## Darkness, with dithered pools of light round lamps, the hero and whatever can hurt.
class_name Gloom
extends Node2D

const MOST_LIGHTS := 12
const HERO_LIGHT := 78.0
const DANGER_LIGHT := 26.0
const SHADER := """
shader_type canvas_item;
uniform vec3 lights[12];
uniform vec2 ends;
varying vec2 at;
void vertex() { at = VERTEX; }
void fragment() {
	vec2 pixel = floor(at);
	float dark = clamp(min(pixel.x - ends.x, ends.y - pixel.x) / 96.0, 0.0, 1.0);
	for (int i = 0; i < 12; i++) {
		dark = min(dark, (distance(pixel, lights[i].xy) - lights[i].z * 0.6) / (lights[i].z * 0.6));
	}
	COLOR.a = clamp(floor(dark * 3.0 + mod(pixel.x + pixel.y, 2.0) * 0.5) / 3.0, 0.0, 1.0) * 0.76;
}
"""

## Shared, since compiling it again for each level would hold up a frame.
static var _shader: Shader

var _ink: Color
var _level: Level
var _area := Rect2()
var _shown := Rect2()


func _init(bundle: Bundle, level: Level) -> void:
	_ink = bundle.colour("ink").darkened(0.5)
	_level = level
	for actor: Actor in level.actors:
		if actor.part(&"darkness"):
			_area = _area.merge(actor.bounds()) if _area.has_area() else actor.bounds()
	if not _area.has_area():
		return
	if not _shader:
		_shader = Shader.new()
		_shader.code = SHADER
	material = ShaderMaterial.new()
	material.shader = _shader
	material.set_shader_parameter(&"ends", Vector2(_area.position.x, _area.end.x))


func show_frame(view: Rect2, cast: CastView) -> void:
	_shown = view.grow(2).intersection(_area)
	queue_redraw()
	if not _shown.has_area():
		return
	var lights: Array[Vector3] = [_light(cast, _level.hero, HERO_LIGHT)]
	for actor: Actor in _level.awake:
		if actor.gone or not view.grow(HERO_LIGHT).has_point(actor.position):
			continue
		var lamp: Lamp = actor.part(&"lamp")
		if lamp or actor.part(&"harm"):
			lights.append(_light(cast, actor, lamp.radius_tiles * Tiles.SIZE if lamp else DANGER_LIGHT))
	while lights.size() < MOST_LIGHTS:
		lights.append(lights[0])
	material.set_shader_parameter(&"lights", PackedVector3Array(lights.slice(0, MOST_LIGHTS)))


func _light(cast: CastView, actor: Actor, radius: float) -> Vector3:
	var feet := cast.drawn_at(actor).round()
	return Vector3(feet.x, feet.y - actor.box.y / 2, radius)


func _draw() -> void:
	if _shown.has_area():
		draw_rect(_shown, _ink)
