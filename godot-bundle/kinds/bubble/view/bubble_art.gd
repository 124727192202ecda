## The pictures of each sort of bubble, gathered so that a whole board is a few meshes.
class_name BubbleArt
extends RefCounted

## Frames of `bubble-special`. Anything else there is a stone.
const SPECIALS: Dictionary[int, int] = {Hexes.BOMB: 1, Hexes.LIGHTNING: 2, Hexes.RAINBOW: 3}
const ICE := 4
## The frame of `bubble-shell`, and the set of `bubble-splash`, that has no colour.
const GREY := 6

var _board: BubbleBoard
var _depths: Array[Stamps] = []


func _init(bundle: Bundle, board: BubbleBoard) -> void:
	_board = board
	for _depth: int in 3:
		_depths.append(Stamps.new(bundle))


## Each a picture and its frame, from the back to the front.
func layers(mark: int) -> Array[Array]:
	var member := _board.member_of(mark)
	var found: Array[Array] = []
	if member:
		found = [["bubble-shell", _hue(mark)], [member, 0]]
	elif Hexes.colour_of(mark) != 0:
		found = [["bubble-ball", _hue(mark)]]
	else:
		found = [["bubble-special", SPECIALS.get(mark, 0)]]
	if Hexes.is_iced(mark):
		found.append(["bubble-special", ICE])
	return found


func splash_frame(mark: int) -> int:
	return _hue(mark) * 3


## A board that is lost turns to stone.
func add(mark: int, at: Vector2, is_stone := false) -> void:
	var stack := layers(0 if is_stone else mark)
	for depth: int in stack.size():
		_depths[depth].add(stack[depth][0], at, stack[depth][1])


func draw(on: CanvasItem) -> void:
	for stamps: Stamps in _depths:
		stamps.draw(on)


func _hue(mark: int) -> int:
	return Hexes.colour_of(mark) - Hexes.FIRST_COLOUR if Hexes.colour_of(mark) != 0 else GREY
