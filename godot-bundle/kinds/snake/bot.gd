## Takes the shortest way to food that leaves room for its whole tail, and gives enemies a wide berth.
extends GridBot

## Enemies will have moved on from cells further off than this.
const WARY_STEPS := 6
const SPARE_CELLS := 12
## With no meal for this long it wanders, since its tail may shut off the food each time that it comes the same way.
const HUNGRY_STEPS := 100
const WANDER := 4.0

var _wanted: Dictionary[int, bool] = {}
var _risks: Dictionary[int, int] = {}
var _depths := PackedInt32Array()
var _meals_left := 0
var _hunger := 0


func _look_about() -> void:
	var feast: Feast = _referee
	_hunger = _hunger + 1 if feast.left() == _meals_left else 0
	_meals_left = feast.left()
	_wanted.clear()
	_risks.clear()
	if feast.exit and feast.left() == 0:
		_wanted[_board.cell_at(feast.exit.actor.position)] = true
	for meal: Morsel in [] if _wanted else feast.served:
		_wanted[meal.next_cell()] = true
	if feast.treat and not feast.treat.actor.gone:
		_wanted[feast.treat.cell] = true
	for prowler: Prowler in [] if _is_blind else feast.prowlers:
		for cell: int in [prowler.cell, prowler.next_cell()]:
			_risks[cell] = 3
			for way: int in 4:
				var next := _board.links[cell * 4 + way]
				_risks[next] = maxi(_risks.get(next, 0), 2 if way == prowler.way else 1)


func _worth(way: int) -> float:
	var snake: Serpent = _pilot
	var first := _board.links[snake.cell * 4 + way]
	var leaving := snake.leaving()
	if way == snake.way ^ 2 or leaving[first] > int(snake.owed == 0):
		return -10000.0 - leaving[first]
	var needed := (snake.trail.size() + snake.owed) * 2 + SPARE_CELLS
	_depths.resize(_board.size)
	_depths.fill(0)
	_depths[snake.cell] = 1
	_depths[first] = 1
	var links := _board.links
	var queue: Array[int] = [first]
	var meal := GridBoard.FAR
	for cell: int in queue:
		var depth := _depths[cell]
		if depth < meal and _wanted.has(cell):
			meal = depth
		if meal < GridBoard.FAR and queue.size() >= needed:
			break
		for index: int in range(cell * 4, cell * 4 + 4):
			var next := links[index]
			if next < 0 or _depths[next] > 0 or (leaving[next] > 0 and leaving[next] + snake.owed > depth):
				continue
			if depth > WARY_STEPS or not _risks.has(next):
				_depths[next] = depth + 1
				queue.append(next)
	var whim := random.randf() * WANDER if _hunger > HUNGRY_STEPS else 0.0
	return 2000.0 * mini(queue.size(), needed) / needed - mini(meal, 100) - _risks.get(first, 0) * 600 + whim
