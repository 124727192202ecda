## Holds the bubble to fire and a spare, and swaps them.
class_name BubbleLoader
extends Component

const SWAP := InputRecord.ACTION | InputRecord.DASH | InputRecord.SPECIAL

var loaded := 0
var spare := 0
var dealt := 0
var was_down := false


func tick(input: InputRecord) -> void:
	# A stick that is aimed sideways often strays downwards too.
	var is_down := input.move.y > 0.8 and absf(input.move.x) < 0.4
	if input.pressed & SWAP or (is_down and not was_down):
		var held := loaded
		loaded = spare
		spare = held
		actor.announce(&"swapped")
	was_down = is_down


func take() -> int:
	var shot := loaded
	loaded = spare
	spare = 0
	return shot


## Fills an empty hand, and replaces a colour that is no longer on the board.
func refill(board: BubbleBoard) -> void:
	if _is_useless(loaded, board):
		loaded = _deal(board)
	if _is_useless(spare, board):
		spare = _deal(board)


func _is_useless(mark: int, board: BubbleBoard) -> bool:
	return mark == 0 or (Hexes.is_colour(mark) and not board.has_colour(mark))


func _deal(board: BubbleBoard) -> int:
	dealt += 1
	var bombs := actor.part(&"bombBubbles")
	if bombs and dealt % maxi(1, bombs.every_shots) == 0:
		return Hexes.BOMB
	return board.draw_colour(actor.part(&"launcher").luck_percent)
