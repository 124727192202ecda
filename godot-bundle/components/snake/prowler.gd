## Walks in straight lines, stops before it turns, and cannot cross a tail.
class_name Prowler
extends GridMover

const TURNING_TICKS := 28
## It thinks of turning once in so many steps.
const STRIDE := 3
const WHIM := 0.2

@export var speed := 34.0
@export var stalk_percent := 20

var pause := 0
var has_chosen := false


func tick(_input: InputRecord) -> void:
	var feast: Feast = level.judge
	if not feast.is_running:
		return
	pause = maxi(0, pause - 1)
	advance(feast.paced(speed))
	if is_touching_hero():
		Health.strike(level.hero, 1, at, actor.cast)


func _arrive(_from: int) -> void:
	has_chosen = steps % STRIDE != 0


func _choose() -> int:
	if pause > 0:
		return -1
	if has_chosen and _is_vacant(way):
		return way
	var ways := [0, 1, 2, 3].filter(_is_vacant)
	var before := way
	if ways and level.random.randi_range(1, 100) <= stalk_percent:
		var towards := level.hero.position - at
		for by: int in ways:
			if way not in ways or towards.dot(GridBoard.WAYS[by]) > towards.dot(GridBoard.WAYS[way]):
				way = by
	elif ways and (way not in ways or level.random.randf() < WHIM):
		way = ways[level.random.randi_range(0, ways.size() - 1)]
	has_chosen = true
	if way == before and ways:
		return way
	pause = TURNING_TICKS
	return -1


func _is_vacant(by: int) -> bool:
	return level.judge.is_vacant(_board.links[cell * 4 + by])
