## A hero on a grid, who hears each push of a key or stick once, and may take a corner a little late.
class_name GridPilot
extends GridMover

## So many pixels past the middle of a cell, a turn still counts as made there.
const LATE := 7.0
const LEAST_PUSH := 0.45
## A stick must lean this much as far along an axis as along the other.
const LEAST_SHARE := 0.75

var held := Vector2i.ZERO


## The ways that were newly pushed in this tick. Of two at once, the turn comes first.
func _hear(move: Vector2) -> Array[int]:
	var now := Vector2i(_lean(move.x, move.y), _lean(move.y, move.x))
	var pushed: Array[int] = []
	if now.x != 0 and now.x != held.x:
		pushed.append(1 - now.x)
	if now.y != 0 and now.y != held.y:
		pushed.insert(pushed.size() if way & 1 else 0, 2 - now.y)
	held = now
	return pushed


func _is_held(by: int) -> bool:
	return Vector2(held).dot(GridBoard.WAYS[by]) > 0


func _arrive(from: int) -> void:
	if _board.is_portal(cell) and cell != _board.beside(from, way):
		GridReferee.of_grid(level).report(&"warped", _board.feet(cell) - Vector2(0, 4))


func _lean(push: float, across: float) -> int:
	return int(signf(push)) if absf(push) > maxf(LEAST_PUSH, absf(across) * LEAST_SHARE) else 0
