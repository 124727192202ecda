## Gets about inside one room, round its walls, and never into a doorway.
class_name Roamer
extends Route

const ELBOW_ROOM := 20.0
## A boss is much wider than its feet, so it keeps further from the walls.
const BOSS_MARGIN := 12.0

@export var speed := 40.0
@export var flies := false

var at := Vector2.ZERO

var chamber: Chamber

var _dungeon: Dungeon
var _inside := Rect2()


func start() -> void:
	_dungeon = Dungeon.of(level)
	chamber = _dungeon.chamber_at(actor.home())
	_inside = chamber.inside().grow(-BOSS_MARGIN if actor.role == "boss" else 0.0)


func place(_tick: int) -> Vector2:
	return at


func to_hero() -> Vector2:
	return level.hero.position - at


func way_round_walls() -> Vector2:
	return _dungeon.way_to_hero(at, medium())


func medium() -> int:
	return Tiles.WINGS if flies else Tiles.FEET


func can_stand(feet: Vector2) -> bool:
	return _inside.has_point(feet) and Steer.fits(level.grid, feet, medium())


## The end of a straight run of at most this length.
func run_out(direction: Vector2, length: float) -> Vector2:
	var end := at
	for _index: int in floori(length / 4):
		if not can_stand(end + direction * 4):
			break
		end += direction * 4
	return end


func _move(by: Vector2, through_walls: bool) -> void:
	var next := at + by if through_walls else Steer.slide(level.grid, at, by, medium())
	if _inside.has_point(next) or not _inside.has_point(at):
		at = next
	elif can_stand(next.clamp(_inside.position, _inside.end - Vector2(0.1, 0.1))):
		at = next.clamp(_inside.position, _inside.end - Vector2(0.1, 0.1))


func _elbow_room() -> Vector2:
	var push := Vector2.ZERO
	for other: Actor in level.awake:
		if other.role == "enemy" and other != actor and not other.gone:
			var apart := at - other.position
			if apart.length_squared() < ELBOW_ROOM * ELBOW_ROOM:
				push += apart.normalized() * 0.7
	return push
