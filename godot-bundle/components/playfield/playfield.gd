## Runs a level that is played on a framed board: its task, its score and whoever stands by. Each such kind extends it.
class_name Playfield
extends Referee

const CLEAR_BONUS := 500

var goal: BoardTask
var intrusion: Intrusion
var chain: Chain
var boss: Actor
var friend: Actor
## The points that count towards a goal of scoring. Losing takes some away.
var tally := 0


static func on(holder: Actor) -> Playfield:
	return holder.components[holder.components.find_custom(func(part: Component) -> bool: return part is Playfield)]


static func find_role(in_level: Level, role: String) -> Actor:
	var index := in_level.actors.find_custom(func(each: Actor) -> bool: return each.role == role)
	return in_level.actors[index] if index >= 0 else null


func start() -> void:
	super()
	goal = actor.part(&"boardTask")
	intrusion = actor.part(&"intrusion")
	chain = actor.part(&"chain")
	boss = find_role(level, "boss")
	friend = find_role(level, "friend")
	level.hero.grounded = true
	if boss:
		boss.facing = -1


## Inside the frame.
func area() -> Rect2:
	return Rect2()


## The height at which enemies cross.
func lane() -> float:
	return 0.0


## How many pieces are still to be cleared.
func pieces_left() -> int:
	return 0


func cleared_share() -> float:
	return 0.0


func has_boss_fight() -> bool:
	return boss != null and not boss.gone


func boss_health() -> Health:
	return boss.part(&"health") if boss else null


func progress() -> float:
	if is_won():
		return 1.0
	if goal.needs == "boss" and boss_health():
		return 1 - float(boss_health().left()) / boss_health().points
	return float(done()) / goal.quota if goal.needs in ["collect", "defeat", "score"] else cleared_share()


## How much of the quota is met.
func done() -> int:
	match goal.needs:
		"collect":
			return level.count(&"collected")
		"defeat":
			return level.count(&"enemy-defeated")
		"rescue":
			return level.count(&"freed")
		"boss":
			return level.count(&"boss-defeated")
	return tally


func is_task_done() -> bool:
	return goal.needs != "clear" and done() >= goal.quota


## The value of a task about someone is their id, which the task bar turns into a name.
func task() -> Array:
	var about := {"boss": boss, "rescue": friend}.get(goal.needs) as Actor
	if about:
		return ["task-" + goal.needs, about.cast]
	if goal.needs == "clear":
		return ["task-clear", pieces_left()]
	return ["task-" + goal.needs, "%d/%d" % [goal.quota if is_won() else done(), goal.quota]]


## A parameter of a cast member who may have no node.
func number(cast: String, component: String, parameter: String, otherwise: float) -> float:
	return LevelBuilder.parts_of(level, cast).get(component, {}).get(parameter, otherwise)


func earn(event: StringName, at: Vector2, score: int, item := "") -> void:
	tally += score
	report(event, at, score, item)


func collect(cast: String, at: Vector2) -> void:
	earn(&"collected", at, int(number(cast, "collectible", "score", 0)), cast)


func free_friend(at: Vector2) -> void:
	if friend and level.count(&"freed") == 0:
		earn(&"freed", at, CLEAR_BONUS, friend.cast)


## Wins the level. Enemies flee, the friend goes free, and a bonus makes up whatever score is lacking.
func triumph() -> void:
	intrusion.rout()
	if friend:
		free_friend(friend.centre())
	var lacking := goal.quota - tally if goal.needs == "score" else 0
	earn(&"board-cleared", area().get_center(), maxi(CLEAR_BONUS, lacking))
	win()


func lose_life() -> void:
	chain.snap()
	level.last_harm = actor.cast
	level.hero.gone = true
	level.hero.announce(&"hero-defeated")


## Whether the hero's shield, if there is one, takes the blow.
func is_shielded() -> bool:
	var shield: Shield = level.hero.part(&"shield")
	return shield != null and shield.absorb()
