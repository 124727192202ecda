## Finds a crowd's chasers by place. Its cells wrap round, so it fits a level of any size.
class_name CrowdGrid
extends RefCounted

const CELL := 24.0
const SIDE := 64
const WRAP := SIDE - 1
## Larger ones are kept in a list of their own, so that a search need not look far.
const LARGEST_RADIUS := 11.0

## For each row, the one that was added to its cell before it, or -1.
var next := PackedInt32Array()

var _first := PackedInt32Array()
var _large := PackedInt32Array()
var _shift := Vector2.ZERO


## The cells shift with the tick, so that two chasers who overlap soon share one.
func clear(rows: int, tick: int) -> void:
	_first.resize(SIDE * SIDE)
	_first.fill(-1)
	next.resize(rows)
	_large.clear()
	_shift = Vector2((tick >> 1) & 1, (tick >> 2) & 1) * CELL / 2


## Returns the last row that was added to the same cell, or -1.
func add(index: int, at: Vector2, radius: float) -> int:
	if radius > LARGEST_RADIUS:
		_large.append(index)
		return -1
	var cell := Vector2i(((at + _shift) / CELL).floor())
	var bucket := (cell.x & WRAP) + (cell.y & WRAP) * SIDE
	var before := _first[bucket]
	next[index] = before
	_first[bucket] = index
	return before


## Sorted, so that the answer does not depend on how the cells lie.
func touching(crowd: Crowd, centre: Vector2, radius: float) -> PackedInt32Array:
	var found := PackedInt32Array()
	var positions := crowd.positions
	var radii := crowd.radii
	var reach := Vector2.ONE * (radius + LARGEST_RADIUS)
	var low := Vector2i(((centre + _shift - reach) / CELL).floor())
	var high := Vector2i(((centre + _shift + reach) / CELL).floor()).min(low + Vector2i(WRAP, WRAP))
	for row: int in range(low.y, high.y + 1):
		var start := (row & WRAP) * SIDE
		for column: int in range(low.x, high.x + 1):
			var other := _first[start + (column & WRAP)]
			while other >= 0:
				if centre.distance_to(positions[other]) < radius + radii[other] and crowd.ticks_left[other] > 0:
					found.append(other)
				other = next[other]
	for other: int in _large:
		if centre.distance_to(positions[other]) < radius + radii[other] and crowd.ticks_left[other] > 0:
			found.append(other)
	found.sort()
	return found
