## The shape of a board of bubbles, and the way of a shot. A cell holds a letter of `bubbleBoard.rows`, or 0.
class_name Hexes
extends RefCounted

const COLUMNS := 11
## The last row is over the line.
const ROWS := 12
const SIZE := 20.0
const ROW_HEIGHT := 17.0
const AREA := Rect2(130, 26, 220, 230)
const MUZZLE := Vector2(240, 238)
## Less than a bubble's width, so that a shot slips through a gap that looks wide enough.
const CONTACT := 16.0
const MOST_BOUNCES := 12

const FIRST_COLOUR := 97
const LAST_COLOUR := 102
## What is added to a colour in ice to melt it.
const THAW := 32
const BOMB := 42
const LIGHTNING := 61
const FRIEND := 64
const RAINBOW := 63

static var _neighbours: Array[PackedInt32Array] = _find_neighbours()


static func parse(rows: String) -> PackedByteArray:
	var cells := PackedByteArray()
	cells.resize(COLUMNS * ROWS)
	var lines := rows.split("/")
	for row: int in mini(lines.size(), ROWS - 1):
		for column: int in mini(lines[row].length(), COLUMNS - row % 2):
			cells[row * COLUMNS + column] = 0 if lines[row][column] == "." else lines[row].unicode_at(column)
	return cells


static func row_of(cell: int) -> int:
	return floori(float(cell) / COLUMNS)


## `drop` is how many rows the ceiling has come down.
static func centre(cell: int, drop := 0) -> Vector2:
	var row := row_of(cell)
	return (
		AREA.position + Vector2((cell % COLUMNS + 0.5 + (row % 2) / 2.0) * SIZE, SIZE / 2 + (row + drop) * ROW_HEIGHT)
	)


static func around(cell: int) -> PackedInt32Array:
	return _neighbours[cell]


static func is_colour(mark: int) -> bool:
	return mark >= FIRST_COLOUR and mark <= LAST_COLOUR


static func is_iced(mark: int) -> bool:
	return is_colour(mark + THAW)


## In ice or not, or 0.
static func colour_of(mark: int) -> int:
	if is_colour(mark):
		return mark
	return mark + THAW if is_iced(mark) else 0


static func count_coloured(cells: PackedByteArray) -> int:
	var total := 0
	for colour: int in range(FIRST_COLOUR, LAST_COLOUR + 1):
		total += cells.count(colour) + cells.count(colour - THAW)
	return total


## -1 on an empty board.
static func lowest_row(cells: PackedByteArray) -> int:
	var cell := cells.size() - 1
	while cell >= 0 and cells[cell] == 0:
		cell -= 1
	return row_of(cell)


## A way of length 1 from the tangent of half its angle to the upright, which needs no trigonometry.
static func way_of(lean: float) -> Vector2:
	return Vector2(2 * lean, lean * lean - 1) / (1 + lean * lean)


## The middles of the bubbles that a shot could touch first.
static func surface(cells: PackedByteArray, drop: int) -> PackedVector2Array:
	var middles := PackedVector2Array()
	for cell: int in cells.size():
		if cells[cell] == 0:
			continue
		for next: int in _neighbours[cell]:
			if cells[next] == 0:
				middles.append(centre(cell, drop))
				break
	return middles


## The corners of a shot's way, from the muzzle to where it touches one of `middles` or the ceiling.
static func trace(middles: PackedVector2Array, drop: int, lean: float) -> PackedVector2Array:
	var path := PackedVector2Array([MUZZLE])
	var way := way_of(lean)
	for _bounce: int in MOST_BOUNCES:
		var from := path[-1]
		var to_end := (centre(0, drop).y - from.y) / way.y
		for middle: Vector2 in middles:
			var along := (middle - from).dot(way)
			var aside := absf((middle - from).cross(way))
			if aside < CONTACT and along > 0:
				to_end = minf(to_end, maxf(0, along - sqrt(CONTACT * CONTACT - aside * aside)))
		var wall := MUZZLE.x + signf(way.x) * (AREA.size.x - SIZE) / 2
		var to_wall := (wall - from.x) / way.x if way.x != 0 else INF
		path.append(from + way * minf(to_end, to_wall))
		if to_end <= to_wall:
			break
		way.x = -way.x
	return path


## The empty cell nearest to a point that something would hold.
static func landing(cells: PackedByteArray, drop: int, point: Vector2) -> int:
	var row := clampi(roundi((point.y - centre(0, drop).y) / ROW_HEIGHT), 0, ROWS - 1)
	var best := -1
	var least := INF
	for cell: int in range(maxi(0, row - 1) * COLUMNS, mini(ROWS, row + 2) * COLUMNS):
		if cells[cell] != 0:
			continue
		var away := point.distance_squared_to(centre(cell, drop))
		if away < least and is_held(cells, cell):
			least = away
			best = cell
	return best


static func is_held(cells: PackedByteArray, cell: int) -> bool:
	for next: int in _neighbours[cell]:
		if cells[next] != 0:
			return true
	return cell < COLUMNS


## The last place of an odd row is not a cell, and has no neighbours.
static func _find_neighbours() -> Array[PackedInt32Array]:
	var all: Array[PackedInt32Array] = []
	for cell: int in COLUMNS * ROWS:
		var near := PackedInt32Array()
		for step: int in [-COLUMNS - 1, -COLUMNS, 1 - COLUMNS, -1, 1, COLUMNS - 1, COLUMNS, COLUMNS + 1]:
			if _exists(cell) and _exists(cell + step) and centre(cell).distance_to(centre(cell + step)) < SIZE + 1:
				near.append(cell + step)
		all.append(near)
	return all


static func _exists(cell: int) -> bool:
	return cell >= 0 and cell < COLUMNS * ROWS and cell % COLUMNS < COLUMNS - row_of(cell) % 2
