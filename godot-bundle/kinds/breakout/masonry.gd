## Where a wall's bricks lie and what each is, as read from `brickWall.rows`. Which of them stand is up to `Brickwork`.
class_name Masonry
extends RefCounted

const AREA := Rect2(112, 26, 256, 230)
const CELL := 8.0
const COLUMNS := 32
const ROWS := 19
const LONGEST := 3
const STEEL := "#"
const BOMB := "*"

var areas: Array[Rect2] = []
var marks := PackedStringArray()
## The hits that each takes. Steel takes none away.
var strengths := PackedByteArray()
## Those that can be broken.
var breakable := PackedInt32Array()

var _owners := PackedInt32Array()


func _init(rows: String) -> void:
	_owners.resize(COLUMNS * ROWS)
	_owners.fill(-1)
	var lines := rows.split("/")
	for row: int in mini(lines.size(), ROWS):
		for column: int in mini(lines[row].length(), COLUMNS):
			_read(lines[row][column], column, row)


## The bricks, standing or not, that overlap a small area.
func within(area: Rect2) -> PackedInt32Array:
	var found := PackedInt32Array()
	var first := Vector2i(((area.position - AREA.position) / CELL).floor())
	var last := Vector2i(((area.end - AREA.position) / CELL).floor())
	for row: int in range(maxi(0, first.y), mini(ROWS, last.y + 1)):
		for column: int in range(maxi(0, first.x), mini(COLUMNS, last.x + 1)):
			var brick := _owners[row * COLUMNS + column]
			if brick >= 0 and brick not in found:
				found.append(brick)
	return found


func _read(mark: String, column: int, row: int) -> void:
	var before := _owners[row * COLUMNS + column - 1] if column > 0 else -1
	if mark == "-" and before >= 0 and areas[before].size.x < LONGEST * CELL:
		areas[before] = areas[before].grow_side(SIDE_RIGHT, CELL)
		_owners[row * COLUMNS + column] = before
	elif mark != "." and mark != "-":
		_owners[row * COLUMNS + column] = areas.size()
		if mark != STEEL:
			breakable.append(areas.size())
		areas.append(Rect2(AREA.position + Vector2(column, row) * CELL, Vector2(CELL, CELL)))
		marks.append(mark.to_lower())
		strengths.append(1 if mark == mark.to_lower() else 2)
