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


func win() -> void:
	if level.count(&"goal-reached") == 0:
		report(&"goal-reached", level.hero.centre())
