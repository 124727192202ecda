## Once passed, the hero starts again from here. Jumping over it counts. Seen from above, it also heals.
extends Component

const REACH := 48.0

var reached := false


func tick(_input: InputRecord) -> void:
	var away := level.hero.position - actor.position
	var steers := level.hero.part(&"steer") != null
	var is_passed := away.length() < REACH if steers else absf(away.x) < actor.box.x and away.y <= 1
	if not reached and is_passed and not level.hero.gone:
		reached = true
		level.start_point = actor.position
		var health := level.hero.part(&"health")
		if steers and health:
			health.gain(health.lost)
		actor.announce(&"checkpoint")


func pose() -> StringName:
	return &"run" if reached else &""
