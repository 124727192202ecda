## Runs one level of an arcade kind, and tells the HUD, the stars and the bots how it stands. Each kind extends it.
class_name Referee
extends Component


static func of(in_level: Level) -> Referee:
	return in_level.judge


func start() -> void:
	level.judge = self


## How much of the level is done, from 0 to 1.
func progress() -> float:
	return 0.0


## What is to be done, as the name of a text and its value, or nothing.
func task() -> Array:
	return []


## The lesson that is wanted at this moment, as the name of a text, or nothing.
func hint() -> String:
	return ""


## The second and third stars, each as the name of a text, its value, and whether it is earned.
func feats() -> Array[Array]:
	return []


func star_marks() -> Array[bool]:
	var marks: Array[bool] = [true]
	for feat: Array in feats():
		marks.append(feat[2])
	return marks


## Reports an event that no actor of its own stands for.
func report(event: StringName, at: Vector2, score := 0, item := "") -> void:
	level.event_place = at
	level.event_item = item
	actor.announce(event, score)


## Adds a link to the chain, if there is one, and returns what the score is worth with that and any power-up.
func chained(score: int) -> int:
	var links: Chain = actor.part(&"chain")
	var perks: Perks = level.hero.part(&"perks")
	return (links.extend(score) if links else score) * (2 if perks and perks.has("double") else 1)


## For the studio's "play from here". Returns false to leave it to the studio, which looks for somewhere to stand.
func drop_hero(_point: Vector2) -> bool:
	return false


func is_won() -> bool:
	return level.count(&"goal-reached") > 0


func win() -> void:
	if not is_won():
		report(&"goal-reached", level.hero.centre())


func _is_unhurt() -> bool:
	return level.count(&"hero-hurt") + level.count(&"hero-defeated") == 0


func _collected_feat(got: int, needed: int) -> Array:
	return ["star-collected", "%d/%d" % [mini(got, needed), needed], got >= needed]
