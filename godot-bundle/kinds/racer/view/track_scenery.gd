## A track with nobody on it: the land, the road, and the stands and signs beside it. It repeats lap after lap.
class_name TrackScenery
extends Node2D

## A bend at least this steep has signs before it.
const SIGNED_SLOPE := 0.2
const STANDS: Array[float] = [-124.0, -74.0, -24.0, 116.0]

var road: RoadView

var _bundle: Bundle
var _circuit: Circuit
var _line: float
var _land := Node2D.new()
var _ground: OverheadGround
var _furniture := Node2D.new()
var _view := Rect2()
var _seconds := 0.0


func _init(bundle: Bundle, race: Race, level_index: int) -> void:
	_bundle = bundle
	_circuit = race.circuit
	_line = race.line()
	road = RoadView.new(bundle, _circuit, _line)
	var edited := bundle.scenery(level_index)
	if edited:
		var again := bundle.scenery(level_index)
		again.position.x = _circuit.lap
		_land.add_child(edited)
		_land.add_child(again)
	else:
		_ground = OverheadGround.new(bundle, level_index, true)
		_land.add_child(_ground)
	for layer: Node in [_land, road, _furniture]:
		add_child(layer)
	_furniture.draw.connect(_draw_furniture)


## The view's `x` is a distance along the road.
func show_frame(view: Rect2, seconds: float) -> void:
	_view = view
	_seconds = seconds
	_land.position.x = floorf(view.position.x / _circuit.lap) * _circuit.lap
	if _ground:
		_ground.show_frame(Rect2(view.position - _land.position, view.size))
	road.show_frame(view)
	_furniture.queue_redraw()


func _draw_furniture() -> void:
	for offset: float in STANDS:
		_stand("race-stand", _line + offset, -1, 14, offset)
	for way: float in [-1.0, 1.0]:
		_stand("race-banner", _line + 20, way, 0 if way < 0 else 30, way)
	for bend: Actor in _circuit.bends:
		var slope := _circuit.slope(bend.home().x + 150)
		if absf(slope) > SIGNED_SLOPE and _circuit.surface(bend.home().x - 8) != "bridge":
			for step: int in 3:
				# On the outside of the bend, where a careless driver ends up.
				_stand("road-chevron", bend.home().x + 40 + step * 30, -signf(slope), -6, 0)


## `beyond` is from the barrier on that side, away from the road.
func _stand(picture: String, along: float, way: float, beyond: float, phase: float) -> void:
	var x := _view.get_center().x + _circuit.gap(along, _view.get_center().x)
	if x < _view.position.x - 32 or x > _view.end.x + 32:
		return
	var here := _circuit.section(x)
	var sheet := _bundle.sprite(picture)
	var feet := Vector2(x, here.x + way * (here.y + here.z + beyond) + (4 if way > 0 else 0))
	sheet.draw(_furniture, feet, sheet.frame(&"idle", _seconds + absf(phase) * 0.01))
