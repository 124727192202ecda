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
func refill(cells: PackedByteArray) -> void:
	if _is_useless(loaded, cells):
		loaded = _deal(cells)
	if _is_useless(spare, cells):
		spare = _deal(cells)


## A colour that is on the board. With luck, it is that of a bubble with nothing under it.
func draw_colour(cells: PackedByteArray, luck_percent: int) -> int:
	var is_lucky := level.random.randi_range(0, 99) < luck_percent
	var all := PackedByteArray()
	var open := PackedByteArray()
	for cell: int in cells.size() - Hexes.COLUMNS:
		var colour := Hexes.colour_of(cells[cell])
		if colour != 0 and colour not in all:
			all.append(colour)
		if colour != 0 and cells[cell + Hexes.COLUMNS] == 0 and Pops.cluster(cells, cell).size() > 1:
			open.append(colour)
	var choices := open if is_lucky and not open.is_empty() else all
	return choices[level.random.randi_range(0, choices.size() - 1)] if choices else Hexes.FIRST_COLOUR


func _is_useless(mark: int, cells: PackedByteArray) -> bool:
	return mark == 0 or (Hexes.is_colour(mark) and mark not in cells and mark - Hexes.THAW not in cells)


func _deal(cells: PackedByteArray) -> int:
	dealt += 1
	var bombs := actor.part(&"bombBubbles")
	if bombs and dealt % maxi(1, bombs.every_shots) == 0:
		return Hexes.BOMB
	return draw_colour(cells, actor.part(&"launcher").luck_percent)
