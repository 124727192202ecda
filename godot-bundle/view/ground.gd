## A level's painted props and tiles, drawn once.
class_name Ground
extends Node2D

## The Bundle's last painting is the strip under the title screen.
const TITLE := -1

var width := 0.0
var height := 0.0

var _bundle: Bundle
var _painted: Dictionary
var _cells: PackedInt32Array


func _init(bundle: Bundle, level_index: int) -> void:
	_bundle = bundle
	_painted = bundle.data.terrain.levels[level_index]
	_cells = bundle.blob(_painted.cells).to_int32_array()
	width = _painted.width * Tiles.SIZE
	height = _cells.size() / _painted.width * Tiles.SIZE


func _draw() -> void:
	var terrain: Dictionary = _bundle.data.terrain
	var props := _bundle.texture(terrain.props)
	for prop: Dictionary in _painted.props:
		var region: Dictionary = terrain.propRegions[prop.region]
		var source := Rect2(region.x, region.y, region.width, region.height)
		draw_texture_rect_region(props, Rect2(Vector2(prop.x, prop.y), source.size), source)
	var tiles := _bundle.texture(terrain.tiles)
	var size := Vector2(Tiles.SIZE, Tiles.SIZE)
	for cell: int in _cells.size():
		if _cells[cell] >= 0:
			var source := Rect2(_corner(_cells[cell], tiles.get_width()), size)
			draw_texture_rect_region(tiles, Rect2(_corner(cell, width), size), source)


func _corner(index: int, row_width: float) -> Vector2:
	var along := float(index * Tiles.SIZE)
	return Vector2(fposmod(along, row_width), floorf(along / row_width) * Tiles.SIZE)
