## Runs a snake's level, serving its food in turn.
class_name Feast
extends GridReferee

## However much food a level has, it takes no more than about this many trips to eat.
const MOST_TRIPS := 30.0
const MOST_AT_ONCE := 40
## Nothing is served nearer to the head than this, in pixels.
const ELBOW_ROOM := 40.0

@export var servings := 1
@export var refills := false
@export var serves_all := false

## The food that is on the board.
var served: Array[Morsel] = []
var prowlers: Array[Prowler] = []

var _meals: Array[Morsel] = []
var _left := 0


func start() -> void:
	super()
	_meals.assign(parts(&"morsel"))
	prowlers.assign(parts(&"prowler"))
	_left = _meals.size()
	_teach("grow", _lessons.is_empty())
	_teach("prowlers", not prowlers.is_empty())


func restored() -> void:
	served = _meals.filter(func(meal: Morsel) -> bool: return not meal.actor.gone)
	_left = _meals.filter(func(meal: Morsel) -> bool: return not meal.was_eaten).size()


func left() -> int:
	return _left


func progress() -> float:
	return 1.0 - float(_left) / maxi(1, _meals.size())


func task() -> Array:
	return ["task-feast", ""] if _is_refilling() else super()


func hint() -> String:
	return "turn-away" if pilot.is_stalled and is_running else super()


func eat(meal: Morsel) -> void:
	meal.was_eaten = true
	meal.actor.gone = true
	restored()
	pilot.grow()
	meal.actor.announce(&"collected", chained(meal.score))


## Whether food or an enemy may step there.
func is_vacant(cell: int) -> bool:
	return cell >= 0 and board.is_in_play(cell) and pilot.leaving()[cell] == 0


func _run() -> void:
	var usual := maxi(servings, ceili(_meals.size() / MOST_TRIPS) * 2 - 1)
	var wanted := mini(MOST_AT_ONCE if serves_all else usual, _meals.size() if _is_refilling() else _left)
	if served.size() < wanted:
		_serve()


func _reset() -> void:
	for prowler: Prowler in prowlers:
		prowler.go_home()


func _task() -> Array:
	return ["task-collected", "%d/%d" % [_meals.size() - _left, _meals.size()]]


func _treat_cell() -> int:
	return _free_cell_near(treat.actor.home() if offers == 1 else _anywhere())


func _is_refilling() -> bool:
	return refills and exit != null and _left == 0


## The first meal is the one nearest to the hero.
func _serve() -> void:
	var waiting := _meals.filter(func(each: Morsel) -> bool: return each.actor.gone and each.was_eaten == (_left == 0))
	var meal: Morsel = waiting[level.random.randi_range(0, waiting.size() - 1)]
	for other: Morsel in waiting if clock == 0 and served.is_empty() else []:
		if board.from_start[other.cell] < board.from_start[meal.cell]:
			meal = other
	meal.put(_free_cell_near(_anywhere() if meal.was_eaten else meal.actor.home()))
	meal.actor.gone = false
	restored()
	meal.actor.announce(&"served")


func _anywhere() -> Vector2:
	return Vector2(level.random.randf_range(0.15, 0.85), level.random.randf_range(0.25, 0.85)) * level.grid.size()


func _free_cell_near(point: Vector2) -> int:
	var cell := board.cell_at(point)
	if not _is_free(cell):
		cell = board.nearest(point, _is_free)
	return cell if cell >= 0 else pilot.cell


func _is_free(cell: int) -> bool:
	if not is_vacant(cell) or board.feet(cell).distance_to(pilot.at) < ELBOW_ROOM:
		return false
	if exit and cell == board.cell_at(exit.actor.position):
		return false
	return not served.any(func(meal: Morsel) -> bool: return meal.cell == cell)
