## Goes smoothly from the middle of one cell to the next, and chooses its way at each.
class_name GridMover
extends Component

## The last cell whose middle it passed, and how many pixels beyond that it is.
var cell := 0
var along := 0.0
var way := 0
var is_moving := false
var steps := 0
## Where its feet are. The studio writes this when its actor is moved.
var at := Vector2.ZERO

var _board: GridBoard


func start() -> void:
	_board = GridBoard.of(level)
	go_home()


func restored() -> void:
	var is_blocked := not _board.is_open(cell) or (is_moving and ahead() < 0)
	if is_blocked or at != _place():
		put(_board.cell_at(at if _board.is_open(_board.cell_at(at)) else actor.home()))
	actor.position = at


func put(in_cell: int) -> void:
	cell = in_cell
	along = 0
	is_moving = false
	_follow()


func go_home() -> void:
	put(_board.cell_at(actor.home()))


func ahead() -> int:
	return _board.links[cell * 4 + way]


## The cell that it is making for, or stands in.
func next_cell() -> int:
	return ahead() if is_moving else cell


func advance(pixels: float) -> void:
	while is_moving or _set_off():
		if pixels < Tiles.SIZE - along:
			along += pixels
			break
		pixels -= Tiles.SIZE - along
		var from := cell
		cell = ahead()
		along = 0
		is_moving = false
		steps += 1
		_arrive(from)
	_follow()


func turn_back() -> void:
	if is_moving:
		cell = _board.beside(cell, way)
		along = Tiles.SIZE - along
	way ^= 2
	if ahead() < 0:
		put(cell)


func is_touching_hero(reach := 10.0) -> bool:
	return not level.hero.gone and at.distance_to(level.hero.position) < reach


## A boss has the whole board for its arena.
func holds_hero() -> bool:
	return true


func pose() -> StringName:
	return &"run" if is_moving and GridReferee.of_grid(level).is_running else &""


## The way to go from the middle of `cell`, which must be open, or -1 to stay.
func _choose() -> int:
	return -1


func _arrive(_from: int) -> void:
	pass


func _leads_on(by: int) -> bool:
	return _board.links[cell * 4 + by] >= 0


func _set_off() -> bool:
	var chosen := _choose()
	is_moving = chosen >= 0
	way = chosen if is_moving else way
	return is_moving


func _place() -> Vector2:
	return _board.feet(cell) + GridBoard.WAYS[way] * along


func _follow() -> void:
	at = _place()
	actor.position = at
	if way & 1 == 0:
		actor.facing = 1 - way
