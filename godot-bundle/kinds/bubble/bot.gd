## Tries every angle with both of its bubbles on a copy of the board, turns to the best, and fires.
extends Bot

const ANGLES := 81
const THINK_TICKS := 45
const TURN := 0.03
## How far off a slip sends a shot, as a lean.
const SLIP := 0.05

var _planned_for := -1
var _lean := 0.0
var _swaps := false
var _fire_at := 0


func distance_left() -> float:
	var board: BubbleBoard = play.level.judge
	return board.pieces_left() + board.intrusion.left() + (board.boss_health().left() * 10 if board.boss else 0)


func _think() -> void:
	var level := play.level
	var board: BubbleBoard = level.judge
	input.hold(0)
	input.aim = Vector2.ZERO
	if not board.is_ready():
		return
	var turn := play.level_index * 100_000 + level.count(&"hero-shot")
	if _planned_for != turn:
		_planned_for = turn
		_fire_at = level.ticks + THINK_TICKS + int(skill.reaction) * 3
		_plan(board)
	var lean: float = level.hero.part(&"launcher").lean
	input.aim = Hexes.way_of(move_toward(lean, _lean, TURN))
	if _swaps:
		_swaps = false
		input.hold(InputRecord.ACTION)
	elif level.ticks >= _fire_at and absf(lean - _lean) < TURN:
		input.hold(InputRecord.JUMP)


func _plan(board: BubbleBoard) -> void:
	var is_hasty: bool = random.randf() < skill.blindness
	var best := -INF
	var openings := _openings(board, is_hasty)
	for cell: int in openings:
		for swaps: bool in [false] if is_hasty or board.loader.spare == board.loader.loaded else [false, true]:
			var worth := _worth(board, cell, board.loader.spare if swaps else board.loader.loaded)
			if worth > best:
				best = worth
				_lean = openings[cell].x
				_swaps = swaps
	if random.randf() < skill.slip:
		_lean = clampf(_lean + random.randf_range(-SLIP, SLIP), -BubbleLauncher.MOST_LEAN, BubbleLauncher.MOST_LEAN)


## For each cell that can be reached, the middle and the width of the widest fan of leans that reaches it.
func _openings(board: BubbleBoard, only_straight: bool) -> Dictionary[int, Vector2]:
	var found: Dictionary[int, Vector2] = {}
	var surface := board.surface()
	var last := -1
	var first := 0.0
	for index: int in ANGLES:
		var lean := BubbleLauncher.MOST_LEAN * (2.0 * index / (ANGLES - 1) - 1)
		var path := Hexes.trace(surface, board.ceiling.drop, lean)
		var cell := (
			-1 if only_straight and path.size() > 2 else Hexes.landing(board.cells, board.ceiling.drop, path[-1])
		)
		if cell != last:
			last = cell
			first = lean
		if cell >= 0 and (not found.has(cell) or lean - first > found[cell].y):
			found[cell] = Vector2((first + lean) / 2, lean - first)
	return found


func _worth(board: BubbleBoard, cell: int, shot: int) -> float:
	var cells := board.cells.duplicate()
	var outcome := Pops.settle(cells, cell, shot)
	var depth := Hexes.lowest_row(cells) + board.ceiling.drop + int(board.ceiling.shots_left() == 1)
	var worth := (outcome.popped.size() + outcome.fallen.size()) * 10.0 + outcome.thawed.size() * 3
	worth -= maxi(0, depth - 6) * maxi(0, depth - 6) * 4 + (1000 if depth >= Hexes.ROWS - 1 else 0)
	if not outcome.popped.is_empty():
		# What is low is in the way, and a special bubble is worth keeping for a good shot.
		return worth + Hexes.row_of(cell) - (0 if Hexes.is_colour(shot) else 35)
	for next: int in Hexes.around(cell):
		worth += 12.0 if cells[next] == shot else -1.5 * int(Hexes.is_colour(cells[next]))
	return worth - Hexes.row_of(cell) * 0.5
