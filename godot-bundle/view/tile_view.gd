## The tiles that do something, which the painted ground leaves out: ladders, water, wind, ice, belts and secrets.
class_name TileView
extends Node2D

const PICTURES: Dictionary[int, String] = {
	Tiles.LADDER: "ladder-tile",
	Tiles.UPDRAFT: "updraft-tile",
	Tiles.ICE: "ice-tile",
	Tiles.BELT_LEFT: "belt-tile",
	Tiles.BELT_RIGHT: "belt-tile",
}
const DRAUGHT := Color(0.55, 0.95, 0.9, 0.3)

## Water is drawn behind the actors, and again thinly over them.
var water := Node2D.new()

var _bundle: Bundle
var _level: Level
## The feet of each such tile, by column.
var _columns: Dictionary[int, PackedVector2Array] = {}
var _seen := PackedVector2Array()


func _init(bundle: Bundle, level: Level) -> void:
	_bundle = bundle
	_level = level
	water.modulate.a = 0.25
	water.draw.connect(_draw_water)
	for row: int in level.tiles.size():
		for tile: int in PICTURES.keys() + [Tiles.WATER, Tiles.SECRET]:
			var column := level.tiles[row].find(char(tile))
			while column >= 0:
				_columns.get_or_add(column, PackedVector2Array()).append(Vector2(column + 0.5, row + 1) * Tiles.SIZE)
				column = level.tiles[row].find(char(tile), column + 1)


func show_frame(view: Rect2) -> void:
	_seen.clear()
	for column: int in range(Tiles.cell(view.position.x), Tiles.cell(view.end.x) + 1):
		if _columns.has(column):
			_seen.append_array(_columns[column])
	queue_redraw()
	water.queue_redraw()


func _draw() -> void:
	for feet: Vector2 in _seen:
		var tile := _tile(feet, Vector2.ZERO)
		if tile == Tiles.UPDRAFT and _bundle.data.tinted:
			draw_rect(Rect2(feet - Vector2(Tiles.SIZE / 2.0, Tiles.SIZE), Vector2.ONE * Tiles.SIZE), DRAUGHT)
		if tile == Tiles.WATER:
			_stamp_water(self, feet)
		elif PICTURES.has(tile):
			_stamp(self, PICTURES[tile], feet, -1 if tile == Tiles.BELT_LEFT else 1)
		elif tile == Tiles.SECRET and _level.hero.medium == Tiles.SECRET:
			_stamp(self, "hollow-tile", feet)
		elif tile == Tiles.SECRET and Tiles.EMPTY in [_tile(feet, Vector2.LEFT), _tile(feet, Vector2.RIGHT)]:
			_stamp(self, "crack-tile", feet)


func _draw_water() -> void:
	for feet: Vector2 in _seen:
		if _tile(feet, Vector2.ZERO) == Tiles.WATER:
			_stamp_water(water, feet)


func _stamp_water(on: CanvasItem, feet: Vector2) -> void:
	_stamp(on, "water-top-tile" if _tile(feet, Vector2.UP) == Tiles.EMPTY else "water-tile", feet)


func _tile(feet: Vector2, step: Vector2) -> int:
	return _level.grid.at(feet - Vector2(0, 1) + step * Tiles.SIZE)


func _stamp(on: CanvasItem, picture: String, feet: Vector2, facing := 1) -> void:
	var sheet := _bundle.sprite(picture)
	sheet.draw(on, feet, sheet.frame(&"idle", float(_level.ticks) / Play.TICKS_PER_SECOND), Vector2(facing, 1))
