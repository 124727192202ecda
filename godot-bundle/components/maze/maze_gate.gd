## Bars a corridor until every switch is pressed. The `Labyrinth` works it.
extends Component


func pose() -> StringName:
	return &"" if level.judge.is_gated() else &"hidden"
