## Marks one move of a course, and scores when the hero is past it.
class_name RunCue
extends Component

const SCORE := 10
const PAST_PIXELS := 40.0
## These ask nothing of the player.
const FREE: Array[String] = ["flat", "perch", "drop", "bounce", "glide"]

@export var move := "flat"
@export var teach := ""

var passed := false


func tick(_input: InputRecord) -> void:
	var hero := level.hero
	if passed or hero.position.x < actor.position.x + PAST_PIXELS or hero.gone:
		return
	if hero.position.y > level.grid.size().y - 2 * Tiles.SIZE:
		return
	passed = true
	var health: Health = hero.part(&"health")
	var is_fresh := hero.position.x < actor.position.x + PAST_PIXELS * 2
	if move not in FREE and is_fresh and not (health and level.ticks < health.safe_until):
		level.judge.report(&"cleared", hero.centre(), level.judge.chained(SCORE))


func pose() -> StringName:
	return &"hidden"
