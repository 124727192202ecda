## Stones along both sides of the road, which in snow, sand or a city is too like the ground round it.
class_name DefenceKerb
extends Node2D

const SIDES: Array[Vector2] = [Vector2.UP, Vector2.DOWN, Vector2.LEFT, Vector2.RIGHT]
const ROAD := ord(":")

var _stones: Quads


func _init(bundle: Bundle, grid: Tiles) -> void:
	var sheet := bundle.sprite("defence-kerb")
	_stones = sheet.quads()
	for row: int in grid.height:
		for column: int in grid.width:
			var middle := Vector2(column + 0.5, row + 0.5) * Tiles.SIZE
			for side: Vector2 in SIDES if grid.at(middle) == ROAD else []:
				var beyond := middle + side * Tiles.SIZE
				if char(grid.at(beyond)) in ":=" or beyond.x < 0 or beyond.x > grid.size().x:
					continue
				for along: int in [-4, 4]:
					var feet := middle + side * Tiles.SIZE / 2.0 + side.orthogonal() * along + Vector2(0, 2)
					sheet.add_to(_stones, feet, int(side.x != 0))


func _draw() -> void:
	_stones.draw(self)
