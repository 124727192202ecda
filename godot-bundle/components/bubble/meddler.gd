## A boss who throws bubbles onto the board, and is hurt by each that is popped.
class_name Meddler
extends Component

## Nothing is thrown this near the line.
const MERCY_ROWS := 3

@export var every_shots := 5
@export var bubbles := 3

var shots := 0
var threw_at := -60


func holds_hero() -> bool:
	return level.judge.has_boss_fight()


func is_about_to_throw() -> bool:
	return shots >= every_shots - 1


func count_shot(board: BubbleBoard) -> void:
	shots += 1
	if shots < every_shots:
		return
	shots = 0
	threw_at = level.ticks
	for _bubble: int in bubbles:
		var path := Hexes.trace(board.surface(), board.ceiling.drop, level.random.randf_range(-0.4, 0.4))
		var cell := Hexes.landing(board.cells, board.ceiling.drop, path[-1])
		if cell >= 0 and Hexes.row_of(cell) + board.ceiling.drop < Hexes.ROWS - 1 - MERCY_ROWS:
			board.cells[cell] = board.loader.draw_colour(board.cells, 0)
			board.report(&"bubble-thrown", board.centre(cell), 0, str(cell))


func pose() -> StringName:
	return &"attack" if level.ticks < threw_at + 30 else &""
