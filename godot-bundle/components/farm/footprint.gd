## Stands in the way.
class_name Footprint
extends FarmPart

@export var across_tiles := 1
@export var deep_tiles := 1


func start() -> void:
	super()
	farm.yard.close(covered(), true)


func restored() -> void:
	farm.yard.close(covered(), not actor.gone)


func covered() -> Array[Vector2i]:
	var first := Yard.cell_at(actor.position - Vector2((across_tiles - 1) * Tiles.SIZE / 2.0, 0))
	var all: Array[Vector2i] = []
	for deep: int in deep_tiles:
		for across: int in across_tiles:
			all.append(first + Vector2i(across, -deep))
	return all
