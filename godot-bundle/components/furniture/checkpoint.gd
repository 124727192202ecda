## Once passed, the hero starts again from here. Jumping over it counts.
extends Component

var reached := false


func tick(_input: InputRecord) -> void:
	var away := level.hero.position - actor.position
	if not reached and absf(away.x) < actor.box.x and away.y <= 1 and not level.hero.gone:
		reached = true
		level.start_point = actor.position
		actor.announce(&"checkpoint")


func pose() -> StringName:
	return &"run" if reached else &""
