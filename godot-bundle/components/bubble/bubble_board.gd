## Runs one board of bubbles: the shot in the air, the ceiling and the line.
class_name BubbleBoard
extends Playfield

## A hero who cannot lose gets this many rows of room back.
const RELIEF_ROWS := 4
const LESSON_SHOTS := 3

@export var rows := ""

var ceiling: BubbleCeiling
var loader: BubbleLoader
var cells := PackedByteArray()
## The shot in the air, or 0, with where it is and the corners still ahead of it.
var shot := 0
var shot_at := Vector2.ZERO
var ahead := PackedVector2Array()
var shots := 0
var biggest_fall := 0
var is_overrun := false
var dealt_from := ""

var _spoils: BubbleSpoils
var _first := PackedByteArray()
var _first_count := 1
## Whom each colour or hazard's mark stands for.
var _members: Dictionary[int, Stowed] = {}


func start() -> void:
	super()
	ceiling = actor.part(&"ceiling")
	loader = level.hero.part(&"loader")
	_spoils = BubbleSpoils.new(self)
	for stowed: Stowed in Stowed.with_roles(level, ["pickup", "hazard"]):
		if stowed.mark:
			_members[stowed.mark.unicode_at(0)] = stowed
	_first = Hexes.parse(rows)
	_first_count = maxi(1, Hexes.count_coloured(_first))
	_deal()


func restored() -> void:
	# The board may have been laid anew since.
	if dealt_from != rows:
		shot = 0
		_deal()


func tick(_input: InputRecord) -> void:
	if is_overrun and not level.hero.gone:
		_start_again()
	elif shot != 0:
		_fly(level.hero.part(&"launcher").speed / Play.TICKS_PER_SECOND)


func area() -> Rect2:
	return Hexes.AREA


func lane() -> float:
	return clampf(Hexes.centre(0, depth() + 1).y + 8, 110, 200)


func pieces_left() -> int:
	return Hexes.count_coloured(cells)


func cleared_share() -> float:
	return maxf(0, 1 - float(pieces_left()) / _first_count)


func done() -> int:
	return goal.quota - pickups_left() if goal.needs == "collect" else super()


func task() -> Array:
	return ["task-collect", pickups_left()] if goal.needs == "collect" else super()


## `idea` stands for the lesson of the level's own idea.
func hint() -> String:
	var lessons := {
		"": is_won() or is_overrun,
		"near-line": depth() >= Hexes.ROWS - 3,
		"ceiling-due": ceiling.shots_left() == 1 and level.count(&"ceiling-dropped") == 0,
		"wild": loader.loaded == Hexes.RAINBOW,
		"aim": shots == 0,
		"idea": shots <= LESSON_SHOTS,
		"swap": shots <= LESSON_SHOTS * 2 and level.count(&"swapped") == 0,
	}
	return lessons.find_key(true) if lessons.values().has(true) else ""


func feats() -> Array[Array]:
	var par := ceili(_first_count * 0.55 + (boss_health().points * 0.1 if boss else 0.0))
	return [
		["star-shots", par, shots <= par], ["star-fall", BubbleSpoils.AVALANCHE, biggest_fall >= BubbleSpoils.AVALANCHE]
	]


## The lowest row that has anything in it, counted from the top of the frame.
func depth() -> int:
	return Hexes.lowest_row(cells) + ceiling.drop


func centre(cell: int) -> Vector2:
	return Hexes.centre(cell, ceiling.drop)


func surface() -> PackedVector2Array:
	return Hexes.surface(cells, ceiling.drop)


## The cast member that is shown in a cell with this mark, if any.
func member_of(mark: int) -> String:
	var stowed: Stowed = _members.get(Hexes.colour_of(mark) if Hexes.is_iced(mark) else mark)
	return stowed.member if stowed else ""


func pickups_left() -> int:
	var total := 0
	for mark: int in _members:
		total += cells.count(mark) + cells.count(mark - Hexes.THAW) if Hexes.is_colour(mark) else 0
	return total


func is_ready() -> bool:
	return shot == 0 and not is_overrun and not is_won()


func fire(lean: float) -> void:
	shot = loader.take()
	shot_at = Hexes.MUZZLE
	ahead = Hexes.trace(surface(), ceiling.drop, lean).slice(1)
	report(&"hero-shot", Hexes.MUZZLE + Hexes.way_of(lean) * 24)


func _fly(distance: float) -> void:
	while not ahead.is_empty() and shot_at.distance_to(ahead[0]) <= distance:
		distance -= shot_at.distance_to(ahead[0])
		shot_at = ahead[0]
		ahead.remove_at(0)
		if not ahead.is_empty():
			report(&"banked", shot_at)
	if ahead.is_empty():
		_land()
		return
	shot_at = shot_at.move_toward(ahead[0], distance)
	var defeated := level.count(&"enemy-defeated")
	if intrusion.strike(shot_at, 4):
		shot = 0
		if level.count(&"enemy-defeated") > defeated:
			_spoils.give_rainbow()
		_judge()


func _land() -> void:
	var cell := Hexes.landing(cells, ceiling.drop, shot_at)
	var mark := shot
	shot = 0
	shots += 1
	if cell >= 0:
		var before := cells.duplicate()
		before[cell] = mark
		_spoils.reap(Pops.settle(cells, cell, mark), before, centre(cell))
	if pieces_left() > 0 and not is_task_done():
		if ceiling.count_shot():
			report(&"ceiling-dropped", Vector2(Hexes.MUZZLE.x, centre(0).y - Hexes.SIZE / 2))
		if has_boss_fight() and boss.part(&"meddler"):
			boss.part(&"meddler").count_shot(self)
	_judge()


func _judge() -> void:
	if depth() >= Hexes.ROWS - 1 and not is_task_done():
		_overflow()
	if is_task_done() or (pieces_left() == 0 and not has_boss_fight()):
		_clear_from(0)
		triumph()
		return
	if pieces_left() == 0:
		_deal()
	loader.refill(cells)


func _overflow() -> void:
	if level.assisted or is_shielded():
		ceiling.lift_by(RELIEF_ROWS)
		_clear_from(Hexes.ROWS - RELIEF_ROWS - ceiling.drop)
		report(&"relieved", Hexes.MUZZLE)
	else:
		is_overrun = true
		lose_life()


## Lets this row and those below it fall.
func _clear_from(row: int) -> void:
	var before := cells.duplicate()
	var gone := PackedInt32Array()
	for cell: int in range(maxi(0, row) * Hexes.COLUMNS, cells.size()):
		if cells[cell] != 0:
			gone.append(cell)
			cells[cell] = 0
	_spoils.release(gone + Pops.shed(cells), before, &"bubble-fell")


func _start_again() -> void:
	is_overrun = false
	tally = 0
	if boss:
		boss_health().lost = 0
	_deal()


func _deal() -> void:
	dealt_from = rows
	cells = _first.duplicate()
	for cell: int in cells.size():
		if cells[cell] == Hexes.FRIEND and level.count(&"freed") > 0:
			cells[cell] = 0
	ceiling.drop = 0
	ceiling.shots = 0
	loader.refill(cells)
