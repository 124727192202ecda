## Lets a board's enemies in, a few at a time and more as it is cleared, and flies them from side to side.
class_name Intrusion
extends Component

const GAP_TICKS := 150
const GRACE_TICKS := 20
## The share of them that may come before anything is cleared.
const EARLY_SHARE := 0.3
const CROWD := 12

var entered := 0
var next_at := GAP_TICKS
var casts := PackedStringArray()
## Their middles.
var places := PackedVector2Array()
var ways := PackedInt32Array()
var wounds := PackedInt32Array()
var struck_at := PackedInt32Array()

var _queue := PackedStringArray()
var _board: Playfield


func start() -> void:
	_board = Playfield.on(actor)
	# The first is the rival, if there is to be one and no boss is.
	var taken := int(actor.part(&"rivalry") != null and Playfield.find_role(level, "boss") == null)
	_queue = Stowed.in_turn(Stowed.with_roles(level, ["enemy"])).slice(taken)


func restored() -> void:
	# The cast may have been changed since.
	for index: int in range(casts.size() - 1, -1, -1):
		if casts[index] not in _queue:
			_remove(index)


func tick(_input: InputRecord) -> void:
	var due := maxi(int(_queue.size() * (EARLY_SHARE + _board.cleared_share())), int(_queue.size() > 1))
	var room := 4 if _queue.size() > CROWD else 2
	if entered < mini(due, _queue.size()) and casts.size() < room and level.ticks >= next_at:
		_let_in()
	var area := _board.area()
	for index: int in casts.size():
		var half := _box(index).x / 2
		var pace := _board.number(casts[index], "intruder", "speed", 0) / Play.TICKS_PER_SECOND
		var at := places[index]
		if at.x < area.position.x + half or at.x > area.end.x - half:
			ways[index] = 1 if at.x < area.get_center().x else -1
		places[index] = Vector2(at.x + ways[index] * pace, move_toward(at.y, _board.lane() - ways[index] * 3, 0.3))


func waiting() -> PackedStringArray:
	return _queue.slice(entered)


func left() -> int:
	return casts.size() + maxi(0, _queue.size() - entered)


## Hurts whoever is within `reach` of a point, and returns whether anyone was.
func strike(point: Vector2, reach: float) -> bool:
	for index: int in casts.size():
		var body := Rect2(places[index] - _box(index) / 2, _box(index)).grow(reach)
		if not body.has_point(point) or level.ticks < struck_at[index] + GRACE_TICKS:
			continue
		wounds[index] += 1
		struck_at[index] = level.ticks
		if wounds[index] < _board.number(casts[index], "health", "points", 1):
			_board.report(&"enemy-hurt", places[index])
		else:
			_defeat(casts[index], places[index])
			_remove(index)
		return true
	return false


## With the board gone, so are they.
func rout() -> void:
	while casts.size() > 0:
		_defeat(casts[0], places[0])
		_remove(0)
	entered = _queue.size()


func _let_in() -> void:
	var way := 1 if entered % 2 else -1
	var area := _board.area()
	casts.append(_queue[entered])
	places.append(Vector2(area.get_center().x - way * (area.size.x / 2 - 14), _board.lane()))
	ways.append(way)
	wounds.append(0)
	struck_at.append(-GRACE_TICKS)
	entered += 1
	next_at = level.ticks + (GAP_TICKS >> 2 if _queue.size() > CROWD else GAP_TICKS)
	_board.report(&"intruded", places[-1])


func _box(index: int) -> Vector2:
	return level.crowd_boxes.get(casts[index], Vector2(16, 16))


func _defeat(cast: String, at: Vector2) -> void:
	_board.earn(&"enemy-defeated", at, int(_board.number(cast, "health", "score", 0)), cast)


func _remove(index: int) -> void:
	casts.remove_at(index)
	places.remove_at(index)
	ways.remove_at(index)
	wounds.remove_at(index)
	struck_at.remove_at(index)
