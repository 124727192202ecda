## What pops, melts and falls when a bubble lands. The bot tries its shots by the same rules, on a copy of the cells.
class_name Pops
extends RefCounted

const MATCH := 3
const BLAST := 1.8 * Hexes.SIZE


## What one shot did, as the numbers of cells.
class Outcome:
	extends RefCounted
	var popped := PackedInt32Array()
	var fallen := PackedInt32Array()
	var thawed := PackedInt32Array()


## The cell and all of its colour that are joined to it.
static func cluster(cells: PackedByteArray, first: int) -> PackedInt32Array:
	var found := PackedInt32Array([first])
	var done := 0
	while done < found.size():
		var cell := found[done]
		done += 1
		for next: int in Hexes.around(cell):
			if cells[next] == cells[first] and next not in found:
				found.append(next)
	return found


## Puts a shot into a cell, and changes `cells` by all that follows.
static func settle(cells: PackedByteArray, cell: int, shot: int) -> Outcome:
	var outcome := Outcome.new()
	cells[cell] = shot
	var popped := _matched(cells, cell)
	var done := 0
	while done < popped.size():
		var each := popped[done]
		done += 1
		for next: int in _set_off_by(cells, each):
			if next not in popped and cells[next] != 0 and cells[next] != Hexes.FRIEND:
				popped.append(next)
	for each: int in popped:
		cells[each] = 0
	for each: int in popped + PackedInt32Array([cell]):
		for next: int in Hexes.around(each):
			if Hexes.is_iced(cells[next]):
				cells[next] += Hexes.THAW
				outcome.thawed.append(next)
	outcome.popped = popped
	if not popped.is_empty():
		outcome.fallen = shed(cells)
	return outcome


## Takes away whatever no longer hangs from the ceiling, which is everything once no colour is left.
static func shed(cells: PackedByteArray) -> PackedInt32Array:
	var loose := cells.duplicate()
	var held := PackedInt32Array()
	for cell: int in Hexes.COLUMNS if Hexes.count_coloured(cells) > 0 else 0:
		if loose[cell] != 0:
			loose[cell] = 0
			held.append(cell)
	var done := 0
	while done < held.size():
		var cell := held[done]
		done += 1
		for next: int in Hexes.around(cell):
			if loose[next] != 0:
				loose[next] = 0
				held.append(next)
	var fallen := PackedInt32Array()
	for cell: int in cells.size():
		if loose[cell] != 0:
			cells[cell] = 0
			fallen.append(cell)
	if not fallen.is_empty() and not held.is_empty() and Hexes.count_coloured(cells) == 0:
		fallen.append_array(shed(cells))
	return fallen


static func _matched(cells: PackedByteArray, cell: int) -> PackedInt32Array:
	var found := cluster(cells, cell) if Hexes.is_colour(cells[cell]) else PackedInt32Array([cell])
	if Hexes.is_colour(cells[cell]) and found.size() < MATCH:
		return PackedInt32Array([] if _set_off_by(cells, cell).is_empty() else [cell])
	for next: int in Hexes.around(cell) if cells[cell] == Hexes.RAINBOW else PackedInt32Array():
		if Hexes.is_colour(cells[next]) and next not in found:
			found.append_array(cluster(cells, next))
	return found


static func _set_off_by(cells: PackedByteArray, cell: int) -> PackedInt32Array:
	var found := PackedInt32Array()
	for next: int in Hexes.around(cell):
		if cells[next] == Hexes.BOMB or cells[next] == Hexes.LIGHTNING:
			found.append(next)
	if cells[cell] == Hexes.LIGHTNING:
		found.append_array(
			PackedInt32Array(range(Hexes.row_of(cell) * Hexes.COLUMNS, (Hexes.row_of(cell) + 1) * Hexes.COLUMNS))
		)
	for other: int in cells.size() if cells[cell] == Hexes.BOMB else 0:
		if Hexes.centre(other).distance_to(Hexes.centre(cell)) < BLAST:
			found.append(other)
	return found
