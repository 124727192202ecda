## Guards the top with a paddle, which the boss or the first enemy carries.
##
## It follows the ball and does not foresee it, so a shot off the end of the hero's paddle can outrun it. It also tires.
class_name Rivalry
extends Component

const WIDTH := 48.0
const SPEED_FACTOR := 3.0
const EXTRA_HEARTS := 2
## The share of its speed that each return of a rally costs, and the most that it can lose.
const TIRING := 0.09
const MOST_TIRED := 0.7
const POINT_SCORE := 200

var x := 240.0
var step := 0.0
var returns := 0
var conceded := 0
var bounced_at := -60
var conceded_at := -60

var _cast := ""
var _wall: BrickWall
var _boss: Actor


func start() -> void:
	_wall = Playfield.on(actor)
	_boss = Playfield.find_role(level, "boss")
	var enemies := Stowed.in_turn(Stowed.with_roles(level, ["enemy"]))
	_cast = _boss.cast if _boss else ("" if enemies.is_empty() else enemies[0])


func tick(_input: InputRecord) -> void:
	var area := _wall.area()
	var wanted := Vector2(area.get_center().x, INF)
	for index: int in _wall.rally.places.size():
		if _wall.rally.ways[index].y < 0 and _wall.rally.places[index].y < wanted.y:
			wanted = _wall.rally.places[index]
	var speed := _wall.number(_cast, "intruder", "speed", 30) * SPEED_FACTOR * (1 - minf(MOST_TIRED, returns * TIRING))
	var goal := clampf(wanted.x, area.position.x + WIDTH / 2, area.end.x - WIDTH / 2)
	step = move_toward(x, goal, speed / Play.TICKS_PER_SECOND) - x
	x += step


## Who carries the paddle, if anyone.
func carrier() -> String:
	return _cast


## There is room behind it for whoever carries it.
func paddle() -> Rect2:
	return Rect2(x - WIDTH / 2, 84 if _boss else 58, WIDTH, Racket.THICKNESS)


func hearts() -> int:
	var points := _wall.number(_cast, "health", "points", 1)
	return EXTRA_HEARTS + ceili(points / 2 if _boss else points)


func beaten_share() -> float:
	return float(conceded) / hearts()


func meets(ball: Vector2) -> bool:
	return paddle().grow(Rally.RADIUS).has_point(ball)


func is_passed_by(ball: Vector2) -> bool:
	return ball.y < paddle().position.y - 20


func send_back(ball: Vector2) -> Vector2:
	returns += 1
	bounced_at = level.ticks
	_wall.score_link(&"sent-back", ball, BrickWall.BRICK_SCORE)
	_wall.gifts.on_return(ball)
	return Rally.rebound(paddle(), lerpf(ball.x, x + level.random.randf_range(-0.5, 0.5) * WIDTH, 0.6), 1)


func concede(at: Vector2) -> void:
	returns = 0
	conceded += 1
	conceded_at = level.ticks
	_wall.score_link(&"point-won", at + Vector2(0, 40), POINT_SCORE)
	if conceded == hearts() and _cast:
		_wall.report(&"rival-beaten", paddle().get_center(), 0, _cast)


func recover() -> void:
	returns = 0
	conceded = maxi(0, conceded - 1)
