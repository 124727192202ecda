## Gets under the ball that will come down first, aims it with the paddle, and catches things when there is time.
extends Bot

const SERVE_TICKS := 40
## How far along the paddle it dares to take a ball, from 0 at the middle to 1 at the end.
const DARING := 0.72
## Ticks that it keeps in hand when it leaves the ball for something else.
const MARGIN := 10.0
## How far it misjudges a ball when it slips.
const SLIP := 36.0

var _waited := 0
var _wanted := 240.0
var _error := 0.0
var _returns := -1
var _was_coming := false
var _wakes_at := 0


func distance_left() -> float:
	var wall: BrickWall = play.level.judge
	var lacking := wall.goal.quota - wall.done() if wall.goal.needs == "collect" else 0
	return (1 - wall.cleared_share()) * 100 + lacking + (wall.boss_health().left() if wall.boss else 0)


func _think() -> void:
	var wall: BrickWall = play.level.judge
	_waited = _waited + 1 if wall.rally.is_waiting() else 0
	input.hold(InputRecord.JUMP if _waited > SERVE_TICKS + skill.reaction and _waited % 2 == 0 else 0)
	var landing := _first_landing(wall)
	if is_finite(landing.y) and not _was_coming:
		_wakes_at = play.ticks + int(skill.reaction * 0.5)
	_was_coming = is_finite(landing.y)
	if wall.rally.returns != _returns:
		_returns = wall.rally.returns
		_error = random.randf_range(-SLIP, SLIP) if random.randf() < skill.slip else 0.0
	if play.ticks >= _wakes_at:
		_wanted = _choose(wall, landing)
	input.move.x = clampf((_wanted - play.level.hero.position.x) / _pace(wall), -1, 1)


func _pace(wall: BrickWall) -> float:
	return wall.racket.speed / Play.TICKS_PER_SECOND


## Where the next ball will reach the paddle, and in how many ticks. Without one, where the lowest is, and infinity.
func _first_landing(wall: BrickWall) -> Vector2:
	var rally := wall.rally
	var inside := wall.area().grow(-Rally.RADIUS)
	var line := rally.resting_place().y
	var first := Vector2(inside.get_center().x, INF)
	var lowest := 0.0
	for index: int in rally.places.size():
		var at := rally.places[index]
		var way := rally.ways[index]
		var distance := (line - at.y) / way.y
		if way.y > 0 and at.y < line + Racket.THICKNESS and distance / rally.pace() < first.y:
			var x := inside.position.x + pingpong(at.x + way.x * distance - inside.position.x, inside.size.x)
			first = Vector2(x, distance / rally.pace())
		elif way.y < 0 and at.y > lowest and not is_finite(first.y):
			lowest = at.y
			first.x = at.x
	return first


func _choose(wall: BrickWall, landing: Vector2) -> float:
	var line := wall.rally.resting_place().y
	var post := landing.x + _error
	if is_finite(landing.y):
		post -= _aim(wall, Vector2(landing.x, line)) * (1 - skill.blindness) * wall.racket.width / 2
	# A ball that is going up could be turned back by the next brick.
	var spare := minf(landing.y, 45.0 if wall.rally.is_live() else INF) - MARGIN
	var here := play.level.hero.position.x
	var soonest := INF
	var choice := post
	for index: int in wall.gifts.things.size():
		var at := wall.gifts.places[index]
		var due := (line - at.y) / wall.gifts.speeds[index]
		var there := at.x
		if wall.gifts.is_harmful(wall.gifts.things[index]):
			var clear := wall.racket.width / 2 + 4
			if absf(at.x - post) > clear or due > 20 or _error != 0:
				continue
			there = at.x + (clear if here > at.x else -clear)
		var is_in_reach := absf(there - here) - wall.racket.width / 2 < (due + 6) * _pace(wall)
		if due > -8 and due < soonest and is_in_reach and due + absf(there - post) / _pace(wall) < spare:
			soonest = due
			choice = there
	return choice


## Where along the paddle to take the ball, from -1 to 1.
func _aim(wall: BrickWall, from: Vector2) -> float:
	if wall.rivalry:
		return DARING * (1 if (wall.rivalry.x < from.x) != (wall.rally.returns % 3 == 2) else -1)
	var target := wall.bricks.target_from(from)
	return (
		clampf((target.x - from.x) / (from.y - target.y) / Rally.SPREAD, -DARING, DARING) if target.y < from.y else 0.3
	)
