## Runs one wall of bricks, or one match against a rival.
class_name BrickWall
extends Playfield

const BRICK_SCORE := 10
## With this few left the ball bends towards them, as it does after this long without a hit.
const FEW := 10
const DRY_TICKS := 240
const BOSS_LANE := Rect2(Masonry.AREA.position, Vector2(Masonry.AREA.size.x, 84))
const LESSON_TICKS := 300
const STAR_CHAIN := 15

@export var shot := "hero-shot"
@export var rows := ""
@export var portrays := ""
@export var likeness := ""
@export var sway_tiles := 0.0
@export var balls := 1
@export var pace_percent := 100

var bricks: Brickwork
var rally: Rally
var gifts: BrickGifts
var rivalry: Rivalry
var racket: Racket
var hit_at := 0
var served_at := -1
var longest_chain := 0


func start() -> void:
	super()
	bricks = actor.part(&"brickwork")
	rally = actor.part(&"rally")
	gifts = actor.part(&"brickGifts")
	rivalry = actor.part(&"rivalry")
	racket = level.hero.part(&"racket")


func tick(_input: InputRecord) -> void:
	if is_won():
		return
	if has_boss_fight() and not rivalry and boss.part(&"intruder"):
		boss.part(&"intruder").cross(BOSS_LANE)
	if not level.hero.gone and (is_task_done() or (is_bare() and goal.needs not in ["collect", "boss"])):
		gifts.sweep()
		rally.stop()
		triumph()


func area() -> Rect2:
	return Masonry.AREA


func lane() -> float:
	return 112.0 if rivalry else 182.0


func pieces_left() -> int:
	return bricks.left()


func cleared_share() -> float:
	return rivalry.beaten_share() if rivalry else 1 - float(bricks.left()) / maxi(1, bricks.masonry.breakable.size())


## Whether the bricks, or the rival, are gone.
func is_bare() -> bool:
	return cleared_share() >= 1


func has_boss_fight() -> bool:
	return super() and is_bare() == (rivalry == null)


func progress() -> float:
	return (cleared_share() + super()) / 2 if goal.needs == "boss" else super()


func task() -> Array:
	if goal.needs == "boss" and not is_bare():
		return ["task-clear", pieces_left()]
	if rivalry and goal.needs == "clear":
		return ["task-boss", rivalry.carrier()] if rivalry.carrier() else ["task-rival", ""]
	return super()


## `idea` stands for the lesson of the level's own idea.
func hint() -> String:
	var lessons := {
		"": is_won() or level.hero.gone,
		"serve": rally.is_waiting(),
		"dodge-hazard": gifts.is_first_hazard_falling(),
		"catch-gift": gifts.is_first_gift_falling(),
		"task-rival" if rivalry else "idea": served_at >= 0 and level.ticks < served_at + LESSON_TICKS,
	}
	return lessons.find_key(true) if lessons.values().has(true) else ""


func feats() -> Array[Array]:
	var wanted := ceili(gifts.pickups() * 0.5)
	var links := 3 if rivalry else STAR_CHAIN
	var third := ["star-collected", wanted, level.count(&"collected") >= wanted]
	return [
		["star-unhurt", "", level.count(&"hero-defeated") == 0],
		third if wanted > 0 else ["star-chain", links, longest_chain >= links],
	]


func is_helping() -> bool:
	return not rivalry and ((pieces_left() <= FEW and not is_bare()) or level.ticks > hit_at + DRY_TICKS)


func score_link(event: StringName, at: Vector2, score: int, item := "") -> void:
	hit_at = level.ticks
	earn(event, at, chain.extend(score), item)
	longest_chain = maxi(longest_chain, chain.links)


## Returns whether a laser bolt here has met anything.
func zap(point: Vector2) -> bool:
	var brick := bricks.brick_at(point, 1)
	if brick >= 0:
		bricks.hit(brick)
	return brick >= 0 or intrusion.strike(point, 2) or point.y < area().position.y + 4


func lose_ball() -> void:
	gifts.drop_dangers()
	racket.bolts.clear()
	level.hero.part(&"perks").ends.clear()
	if goal.setback > 0 and not level.assisted:
		_set_back()
	lose_life()


func _set_back() -> void:
	tally = maxi(0, tally - goal.setback * BRICK_SCORE * 3)
	if rivalry:
		rivalry.recover()
	elif has_boss_fight():
		boss_health().gain(1)
	if not is_bare():
		bricks.mend(goal.setback)
