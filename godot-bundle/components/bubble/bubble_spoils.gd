## What the bubbles that leave a board earn: score, pickups, room, a rainbow and harm to a boss. It keeps no state.
class_name BubbleSpoils
extends RefCounted

const POP_SCORE := 10
const FALL_SCORE := 20
## This many falling at once push the ceiling back up, and earn a star.
const AVALANCHE := 5
const STREAK_FOR_RAINBOW := 6

var _board: BubbleBoard


func _init(board: BubbleBoard) -> void:
	_board = board


## For a shot that landed `at`. `before` is the board with the shot in it, and nothing yet popped.
func reap(outcome: Pops.Outcome, before: PackedByteArray, at: Vector2) -> void:
	for cell: int in outcome.thawed:
		_board.report(&"thawed", _board.centre(cell))
	if outcome.popped.is_empty():
		_board.chain.snap()
		_board.report(&"stuck", at)
		return
	release(outcome.popped, before, &"bubble-burst")
	release(outcome.fallen, before, &"bubble-fell")
	var fall := outcome.fallen.size()
	# Low enough for its score to rise without running into the task.
	at.y = maxf(at.y, 64)
	_board.earn(&"popped", at, _board.chain.extend(outcome.popped.size() * POP_SCORE + fall * FALL_SCORE))
	_board.biggest_fall = maxi(_board.biggest_fall, fall)
	if fall >= AVALANCHE:
		_board.ceiling.lift_by(1)
		_board.report(&"avalanche", at + Vector2(0, 28))
	if _board.chain.links % STREAK_FOR_RAINBOW == 0:
		give_rainbow()
	if _board.has_boss_fight():
		_board.boss_health().lose(outcome.popped.size() + fall)
		_board.boss.announce(&"boss-hurt")


## Tells of each that has left the board, with its mark as the event's item.
func release(gone: PackedInt32Array, before: PackedByteArray, event: StringName) -> void:
	for cell: int in gone:
		var mark := before[cell]
		var at := _board.centre(cell)
		if mark == Hexes.FRIEND:
			_board.free_friend(at + Vector2(Hexes.SIZE / 2, 6))
			continue
		_board.report(event, at, 0, char(mark))
		if Hexes.colour_of(mark) != 0 and _board.member_of(mark):
			_board.collect(_board.member_of(mark), at)


func give_rainbow() -> void:
	if _board.loader.loaded != Hexes.RAINBOW:
		_board.loader.spare = Hexes.RAINBOW
		_board.report(&"rainbow-won", Hexes.MUZZLE + Vector2(56, 0))
