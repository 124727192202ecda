## Says how a cast member flies when a wave releases it.
extends Component

@export var manner := "drifter"
@export var speed := 70.0
@export var obstacle := false
