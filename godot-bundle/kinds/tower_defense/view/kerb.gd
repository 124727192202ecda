## Stones along the road and a wash over it, which in snow, sand or a city is too like the ground round it.
class_name DefenceKerb
extends Node2D

const SIDES: Array[Vector2] = [Vector2.UP, Vector2.DOWN, Vector2.LEFT, Vector2.RIGHT]
const ROAD := ord(":")
## On pale ground the road is washed darker, and elsewhere lighter.
const PALE: Array[String] = ["desert", "beach"]
const DARK_WASH := Color(0.42, 0.25, 0.14, 0.3)
const LIGHT_WASH := Color(1.0, 0.9, 0.68, 0.24)

var _stones: Quads
var _bed: Array[Rect2] = []
var _wash := Color.TRANSPARENT


func _init(bundle: Bundle, grid: Tiles) -> void:
	var sheet := bundle.sprite("defence-kerb")
	_stones = sheet.quads()
	if bundle.data.tinted:
		_wash = DARK_WASH if bundle.game.look.season == "winter" or bundle.game.look.place in PALE else LIGHT_WASH
	for row: int in grid.height:
		for column: int in grid.width:
			var middle := Vector2(column + 0.5, row + 0.5) * Tiles.SIZE
			if grid.at(middle) == ROAD:
				_bed.append(Rect2(middle, Vector2.ZERO).grow(Tiles.SIZE / 2.0))
			for side: Vector2 in SIDES if grid.at(middle) == ROAD else []:
				var beyond := middle + side * Tiles.SIZE
				if char(grid.at(beyond)) in ":=" or beyond.x < 0 or beyond.x > grid.size().x:
					continue
				for along: int in [-4, 4]:
					var feet := middle + side * Tiles.SIZE / 2.0 + side.orthogonal() * along + Vector2(0, 2)
					sheet.add_to(_stones, feet, int(side.x != 0))


func _draw() -> void:
	for tile: Rect2 in _bed if _wash.a > 0 else []:
		draw_rect(tile, _wash)
	_stones.draw(self)
