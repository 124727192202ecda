## Bunting along the top of the view, with confetti falling from it and fireworks behind.
class_name Festoon
extends Node2D

const PARTY: Array[Color] = [Color("ff5d73"), Color("ffd23f"), Color("4fd6a0"), Color("5ab8ff"), Color("c792ff")]
const SWAG := 120.0
const SAG := 9.0
const FLAG := Vector2(11, 12)
const FLAG_GAP := 15
const CONFETTI := 56

var _bundle: Bundle
var _colours := PARTY
var _confetti := Node2D.new()
var _fireworks: Particles
var _ticks := 0


func _init(bundle: Bundle) -> void:
	_bundle = bundle
	if not bundle.data.tinted:
		_colours = [bundle.colour("accent"), bundle.colour("paper"), bundle.colour("muted")]
	_fireworks = Particles.new(bundle)
	_confetti.draw.connect(_draw_confetti)
	for layer: Node2D in [_fireworks, _confetti]:
		layer.show_behind_parent = true
		add_child(layer)


func tick() -> void:
	_ticks += 1
	if _ticks % 30 == 1:
		_fireworks.sparks(Vector2(40 + _ticks * 137 % 400, 30 + _ticks * 53 % 110), 22, 2.6, 0.02)
	_fireworks.tick()
	_confetti.queue_redraw()


func _string_at(x: float) -> float:
	var along := fposmod(x / SWAG, 1)
	return roundf(1 + SAG * 4 * along * (1 - along))


func _draw() -> void:
	var ink := _bundle.colour("ink")
	var string := PackedVector2Array()
	for x: int in range(0, int(Bundle.VIEW.x) + 1, 5):
		string.append(Vector2(x, _string_at(x)))
	for index: int in int(Bundle.VIEW.x / FLAG_GAP):
		var left := Vector2(index * FLAG_GAP + 2, _string_at(index * FLAG_GAP + 2))
		var right := Vector2(left.x + FLAG.x, _string_at(left.x + FLAG.x))
		var flag := PackedVector2Array([left, right, (left + right) / 2 + Vector2(0, FLAG.y)])
		draw_primitive(flag, [_colours[index % _colours.size()]], [])
		draw_polyline(PackedVector2Array([flag[0], flag[2], flag[1]]), ink)
	draw_polyline(string, ink)


## As lines, so that they are one draw call.
func _draw_confetti() -> void:
	var ends := PackedVector2Array()
	var colours := PackedColorArray()
	for index: int in CONFETTI:
		var fallen := index * 97 + _ticks * (0.35 + index % 5 * 0.09)
		var at := Vector2(index * 173 % 480 + sin(fallen * 0.06) * 7, fposmod(fallen, Bundle.VIEW.y)).round()
		ends.append_array([at, at + Vector2(0, 1 + roundf(absf(sin(fallen * 0.2)) * 2))])
		colours.append(_colours[index % _colours.size()])
	_confetti.draw_multiline_colors(ends, colours, 3)
