## Lays the Bundle's strips along the part of the road that is in view.
class_name RoadView
extends Node2D

const PIECE := 16.0

## The south barrier, which goes over whoever drives along it.
var front := Node2D.new()

var _circuit: Circuit
var _line: float
var _strips: Dictionary[String, Texture2D] = {}
var _first := 0
var _count := 0


func _init(bundle: Bundle, circuit: Circuit, line: float) -> void:
	_circuit = circuit
	_line = line
	for strip: String in bundle.data.road:
		_strips[strip] = bundle.texture(bundle.data.road[strip])
	front.draw.connect(func() -> void: _draw_barrier(front, 1))


## More than the view is laid, so that it need not be laid again in every frame.
func show_frame(view: Rect2) -> void:
	var first := floori(view.position.x / (PIECE * 8)) * 8
	if first != _first or _count == 0:
		_first = first
		_count = ceili(view.size.x / PIECE) + 9
		queue_redraw()
		front.queue_redraw()


func _draw() -> void:
	var batches: Dictionary[String, Quads] = {}
	for strip: String in ["road", "bridge", "ice", "line", "kerb"]:
		batches[strip] = Quads.new(_strips[strip])
	for piece: int in range(_first, _first + _count):
		var x := piece * PIECE
		var surface := _circuit.surface(x + PIECE / 2)
		_pave(batches[surface], _strips[surface], x, PIECE, fposmod(x, _strips[surface].get_width()))
		for way: float in [-1.0, 1.0]:
			_edge(batches.kerb, _strips.kerb, x, Vector3(1, way, 0), _strips.kerb.get_height() / 2.0)
	var from := _first * PIECE
	_pave(batches.line, _strips.line, from + _circuit.gap(_line, from), _strips.line.get_width(), 0)
	for batch: Quads in batches.values():
		batch.draw(self)
	_draw_barrier(self, -1)


func _draw_barrier(on: CanvasItem, way: float) -> void:
	var batches: Dictionary[String, Quads] = {
		"barrier": Quads.new(_strips.barrier), "parapet": Quads.new(_strips.parapet)
	}
	for piece: int in range(_first, _first + _count):
		var strip := "parapet" if _circuit.surface((piece + 0.5) * PIECE) == "bridge" else "barrier"
		_edge(batches[strip], _strips[strip], piece * PIECE, Vector3(1, way, way), 11 if way > 0 else -1)
	for batch: Quads in batches.values():
		batch.draw(on)


## The middle of the picture follows the middle of the road, and the kerbs crop it.
func _pave(batch: Quads, strip: Texture2D, x: float, width: float, source_x: float) -> void:
	var corners := PackedVector2Array()
	var sources := PackedVector2Array()
	for corner: Vector2 in [Vector2(0, -1), Vector2(width, -1), Vector2(width, 1), Vector2(0, 1)]:
		var here := _circuit.section(x + corner.x)
		corners.append(Vector2(x + corner.x, here.x + corner.y * here.y))
		sources.append(Vector2(source_x + corner.x, strip.get_height() / 2.0 + corner.y * here.y))
	batch.add_corners(corners, sources)


## `sum` says how to add up a section's middle, half width and verge. The strip's foot is `drop` below that.
func _edge(batch: Quads, strip: Texture2D, x: float, sum: Vector3, drop: float) -> void:
	var from := _circuit.section(x).dot(sum)
	var to := _circuit.section(x + PIECE).dot(sum)
	var height := float(strip.get_height())
	var source := Rect2(fposmod(x, strip.get_width()), 0, PIECE, height)
	batch.add_turned(Vector2(x, from + drop - height), Vector2(PIECE, to - from), Vector2(0, height), source)
