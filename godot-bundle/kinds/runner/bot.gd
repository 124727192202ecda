## Takes each move as the course's guide says. The less skilled are early or late, and now and then miss one.
extends Bot

## The guide has this many numbers for each move. core/kinds/runner/guide.ts says what they are.
const STRIDE := 3
## More laps than this are no longer getting on.
const MOST_LAPS := 5
const MISSING := 0.35

var _step := 0
var _last_x := INF
## How many pixels off the next move will be, along the course or in height.
var _error := 0.0


func distance_left() -> float:
	var course: RunCourse = play.level.judge
	return course.finish_x() * (1 - mini(course.laps, MOST_LAPS)) - play.level.hero.position.x


func _think() -> void:
	var hero := play.level.hero
	var guide: PackedInt32Array = guides[play.level_index] if play.level_index < guides.size() else []
	if hero.position.x < _last_x:
		_step = 0
	_last_x = hero.position.x
	while _step < guide.size() and hero.position.x >= guide[_step + 1] + (0.0 if hero.part(&"flap") else _error):
		_step += STRIDE
		_error = random.randfn(0, skill.reaction * 0.45) if skill.reaction > 0 else 0.0
		_error += 30.0 if random.randf() < skill.slip * MISSING else 0.0
	input.move = Vector2.ZERO
	if hero.part(&"sprint").waiting:
		input.hold(InputRecord.JUMP & ~input.held)
	elif hero.part(&"flap"):
		_fly(hero, guide[_step + 2] + _error if _step < guide.size() else Flap.HOVER_Y)
	elif _step < guide.size() and hero.position.x + hero.velocity.x / 2 >= guide[_step] + _error:
		input.move.y = 1 - guide[_step + 2]
		input.hold(InputRecord.JUMP * guide[_step + 2])
	else:
		input.hold(0)


## Each beat carries it from as far below the height as it ends above.
func _fly(hero: Actor, height: float) -> void:
	var lift: float = hero.part(&"flap").lift_pixels()
	var below := hero.centre().y + hero.velocity.y / 2 - height
	var is_due := below > lift / 2 and (hero.velocity.y >= 0 or (below > lift and hero.velocity.y > -hero.velocity.x))
	input.hold(InputRecord.JUMP & ~input.held if is_due else 0)
