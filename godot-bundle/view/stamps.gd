## Gathers many sprites, and draws all those of one sheet as one mesh.
class_name Stamps
extends RefCounted

var _bundle: Bundle
var _batches: Dictionary[String, Quads] = {}


func _init(bundle: Bundle) -> void:
	_bundle = bundle


## A `facing` of -1 mirrors it.
func add(picture: String, centre: Vector2, frame := 0, facing := 1.0, tint := Color.WHITE) -> void:
	var sheet := _bundle.sprite(picture)
	var size := sheet.size
	var mirror := Vector2(facing, 1)
	var corner := (centre + (sheet.anchor - size / 2) * mirror).round() - sheet.anchor * mirror
	_batch(picture).add_turned(
		corner, Vector2(size.x * facing, 0), Vector2(0, size.y), Rect2(Vector2(frame * size.x, 0), size), tint
	)


## A picture that faces right, turned to face `way`, which is of length 1. It is never upside down.
func add_turned(picture: String, centre: Vector2, frame: int, way: Vector2, tint := Color.WHITE) -> void:
	var size := _bundle.sprite(picture).size
	var across := way * size.x
	var down := Vector2(-way.y, way.x) * size.y * (-1 if way.x < -0.01 else 1)
	var corner := (centre - (across + down) / 2).round()
	_batch(picture).add_turned(corner, across, down, Rect2(Vector2(frame * size.x, 0), size), tint)


## Draws what was gathered, in the order in which each picture first came, and starts afresh.
func draw(on: CanvasItem) -> void:
	for batch: Quads in _batches.values():
		batch.draw(on)
	_batches.clear()


func _batch(picture: String) -> Quads:
	if not _batches.has(picture):
		_batches[picture] = _bundle.sprite(picture).quads()
	return _batches[picture]
