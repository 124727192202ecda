## Crosses a board from side to side. Only a boss has a node: `Intrusion` moves the enemies.
class_name Intruder
extends Component

const FLIGHT_SPEED := 3.0

@export var speed := 30.0

var at := Vector2.INF
var way := -1


func restored() -> void:
	if at.is_finite():
		actor.position = at


func holds_hero() -> bool:
	return level.judge.has_boss_fight()


## Takes one step along the foot of `lane`, or towards it.
func cross(lane: Rect2) -> void:
	var inside := lane.grow_individual(-actor.box.x / 2, 0, -actor.box.x / 2, 0)
	var nearest := Vector2(clampf(actor.position.x, inside.position.x, inside.end.x), lane.end.y)
	if nearest.x != actor.position.x:
		way = 1 if nearest.x > actor.position.x else -1
	var step := Vector2(way * speed / Play.TICKS_PER_SECOND, 0)
	at = actor.position.move_toward(nearest, FLIGHT_SPEED) + step
	actor.position = at
	actor.facing = way
