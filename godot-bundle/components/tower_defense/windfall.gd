## The pickups that invaders drop, spread evenly over a map's waves. Each lies a while, and pays when it is gathered.
class_name Windfall
extends Component

const LASTS_STEPS := 720
const GATHER_RADIUS := 40.0
## What a wave's pickups pay together, however many there are.
const COINS_A_WAVE := 8.0

var dropped := 0
var casts := PackedStringArray()
var places := PackedVector2Array()
var dropped_at := PackedInt32Array()

var _defence: Defence
## Every pickup of the map, the sorts taking turns.
var _stock := PackedStringArray()


func prepare(defence: Defence) -> void:
	_defence = defence
	var left := {}
	for roster: Actor in level.actors:
		var release := roster.part(&"release")
		if release and LevelBuilder.parts_of(level, release.member).has("collectible"):
			left[release.member] = release.count
	while left:
		for cast: String in left.keys():
			_stock.append(cast)
			left[cast] -= 1
			if left[cast] <= 0:
				left.erase(cast)


func restored() -> void:
	for index: int in range(casts.size() - 1, -1, -1):
		if casts[index] not in _stock:
			_remove(index)


func reset() -> void:
	dropped = 0
	for index: int in range(casts.size() - 1, -1, -1):
		_remove(index)


func step() -> void:
	while casts and _defence.steps > dropped_at[0] + LASTS_STEPS:
		_remove(0)


func drop_due(at: Vector2) -> void:
	while dropped < mini(_stock.size(), ceili(_stock.size() * _defence.progress())):
		var scatter := Vector2(level.random.randi_range(-9, 9), level.random.randi_range(-7, 7))
		casts.append(_stock[dropped])
		places.append(
			(at + scatter).clamp(DefenceRoads.FIELD.position + Vector2(8, 8), DefenceRoads.FIELD.end - Vector2(8, 8))
		)
		dropped_at.append(_defence.steps)
		dropped += 1


func gather_near(point: Vector2) -> void:
	for index: int in range(casts.size() - 1, -1, -1):
		if places[index].distance_to(point) < GATHER_RADIUS:
			_gather(index)


func gather_all() -> void:
	for index: int in range(casts.size() - 1, -1, -1):
		_gather(index)


func _gather(index: int) -> void:
	var score: int = LevelBuilder.parts_of(level, casts[index]).collectible.score
	var paid := _defence.earn(COINS_A_WAVE * _defence.invasion.wave_count() / _stock.size())
	_defence.report(&"collected", places[index], score, str(paid))
	_remove(index)


func _remove(index: int) -> void:
	casts.remove_at(index)
	places.remove_at(index)
	dropped_at.remove_at(index)
