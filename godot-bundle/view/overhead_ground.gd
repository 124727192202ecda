## A painted map seen from above: its floor, tiles and props. Only the cells near the view are drawn.
class_name OverheadGround
extends Node2D

## The Bundle's last map is the land behind the title screen.
const TITLE := -1
## Cells are turned into triangles this many across at a time, and kept. The part that is drawn moves in such steps.
const RUN := 4
## How far a cell's prop can reach into the view from outside it: left, up, right and down.
const REACH: Array[float] = [48.0, 16.0, 24.0, 48.0]
const MOST_NUDGE := 4

var size: Vector2

var _floor: Texture2D
## The tiles and then the props.
var _sheets: Array[Texture2D]
var _regions: Array
var _cells: PackedInt32Array
var _grid: Vector2i
var _loops: bool
var _shown := Rect2i()
## For each run of cells: the corners of its tiles, their sources, and the same for its props.
var _runs: Dictionary[Vector2i, Array] = {}


## A map that `loops` repeats for ever both ways. Any other continues its edge.
func _init(bundle: Bundle, map_index: int, loops := false) -> void:
	var painted: Dictionary = bundle.data.overhead
	_floor = bundle.texture(painted.floor)
	_sheets = [bundle.texture(painted.tiles), bundle.texture(painted.props)]
	_regions = painted.propRegions
	_cells = bundle.integers(painted.maps[map_index].cells)
	var columns := maxi(1, painted.maps[map_index].columns)
	_grid = Vector2i(columns, maxi(1, floori(_cells.size() / float(columns))))
	_loops = loops
	size = _grid * Tiles.SIZE


func show_frame(view: Rect2) -> void:
	var near := view.grow_individual(REACH[0], REACH[1], REACH[2], REACH[3])
	var first := Vector2i((near.position / (RUN * Tiles.SIZE)).floor())
	var shown := Rect2i(first, Vector2i((near.end / (RUN * Tiles.SIZE)).ceil()) - first)
	if shown != _shown:
		_shown = shown
		queue_redraw()


## For a map that loops: moves it so that `corner` is at the top left of the view.
func scroll_to(corner: Vector2) -> void:
	position = -corner.round().posmodv(size)
	show_frame(Rect2(-position, Bundle.VIEW))


func _draw() -> void:
	var area := Rect2(_shown.position * RUN * Tiles.SIZE, _shown.size * RUN * Tiles.SIZE)
	Wallpaper.cover(self, _floor, area)
	var meshes: Array[PackedVector2Array] = [[], [], [], []]
	for row: int in range(_shown.position.y * RUN, _shown.end.y * RUN):
		for run: int in range(_shown.position.x, _shown.end.x):
			var key := Vector2i(run, row)
			if not _runs.has(key):
				_runs[key] = _build_run(run * RUN, row)
			for part: int in 4:
				meshes[part].append_array(_runs[key][part])
	for sheet: int in 2:
		Quads.draw_mesh(self, _sheets[sheet], meshes[sheet * 2], meshes[sheet * 2 + 1], [Color.WHITE])


func _build_run(first: int, row: int) -> Array[PackedVector2Array]:
	var run: Array[PackedVector2Array] = [[], [], [], []]
	var across := maxi(1, _sheets[0].get_width() >> 4)
	for column: int in range(first, first + RUN):
		var cell := Vector2i(column, row)
		var own := (
			Vector2i(posmod(column, _grid.x), posmod(row, _grid.y))
			if _loops
			else cell.clamp(Vector2i.ZERO, _grid - Vector2i.ONE)
		)
		var packed := _cells[own.y * _grid.x + own.x]
		var tile := (packed & 0xffff) - 1
		if tile >= 0:
			var source := Vector2(tile % across, floorf(tile / float(across))) * Tiles.SIZE
			_add(run, 0, cell * Tiles.SIZE, Rect2(source, Vector2(Tiles.SIZE, Tiles.SIZE)))
		var prop := ((packed >> 16) & 255) - 1
		if prop >= 0 and (_loops or own == cell):
			var region: Array = _regions[prop]
			var nudge := Vector2(((packed >> 24) & 15) - MOST_NUDGE, ((packed >> 28) & 15) - MOST_NUDGE)
			var at := Vector2(cell * Tiles.SIZE) + Vector2(region[4], region[5]) + nudge
			_add(run, 1, at, Rect2(region[0], region[1], region[2], region[3]))
	return run


func _add(run: Array[PackedVector2Array], sheet: int, at: Vector2, source: Rect2) -> void:
	var corners := PackedVector2Array([Vector2.ZERO, Vector2(source.size.x, 0), source.size, Vector2(0, source.size.y)])
	var to_sheet := Transform2D(0, source.position).scaled(Vector2.ONE / _sheets[sheet].get_size())
	run[sheet * 2].append_array(Transform2D(0, at) * corners)
	run[sheet * 2 + 1].append_array(to_sheet * corners)
