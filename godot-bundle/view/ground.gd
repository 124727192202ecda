## A level's painted props and tiles. Only those near the view are drawn: a long level has thousands.
class_name Ground
extends Node2D

## The Bundle's last painting is the strip under the title screen.
const TITLE := -1
## The part that is drawn moves in steps of this many pixels, so that it is seldom drawn again.
const STRIDE := 128.0

var width := 0.0
var height := 0.0
## Says by its area whether a prop is drawn, for a kind in which some could be taken for obstacles.
var shows_prop := func(_area: Rect2) -> bool: return true

var _bundle: Bundle
var _painted: Dictionary
var _cells: PackedInt32Array
var _shown: Rect2


func _init(bundle: Bundle, level_index: int) -> void:
	_bundle = bundle
	_painted = bundle.data.terrain.levels[level_index]
	_cells = bundle.integers(_painted.cells)
	width = _painted.width * Tiles.SIZE
	height = _cells.size() / _painted.width * Tiles.SIZE
	_shown = Rect2(0, 0, width, height)


func show_frame(view: Rect2) -> void:
	# The margin covers a shake of the screen.
	var near := view.grow(Tiles.SIZE)
	var first := (near.position / STRIDE).floor() * STRIDE
	var shown := Rect2(first, (near.end / STRIDE).ceil() * STRIDE - first).intersection(Rect2(0, 0, width, height))
	if shown != _shown:
		_shown = shown
		queue_redraw()


func _draw() -> void:
	var terrain: Dictionary = _bundle.data.terrain
	var props := _bundle.texture(terrain.props)
	for prop: Dictionary in _painted.props:
		var region: Dictionary = terrain.propRegions[prop.region]
		var source := Rect2(region.x, region.y, region.width, region.height)
		var target := Rect2(Vector2(prop.x, prop.y), source.size)
		if target.intersects(_shown) and shows_prop.call(target):
			draw_texture_rect_region(props, target, source)
	var tiles := _bundle.texture(terrain.tiles)
	var size := Vector2(Tiles.SIZE, Tiles.SIZE)
	var quads := Quads.new(tiles)
	var columns: int = _painted.width
	for row: int in range(Tiles.cell(_shown.position.y), Tiles.cell(_shown.end.y)):
		for column: int in range(Tiles.cell(_shown.position.x), Tiles.cell(_shown.end.x)):
			var tile := _cells[row * columns + column]
			if tile >= 0:
				quads.add(Vector2(column, row) * size, Rect2(_corner(tile, tiles.get_width()), size))
	quads.draw(self)


func _corner(index: int, row_width: float) -> Vector2:
	var along := float(index * Tiles.SIZE)
	return Vector2(fposmod(along, row_width), floorf(along / row_width) * Tiles.SIZE)
