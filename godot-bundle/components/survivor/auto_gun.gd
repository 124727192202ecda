## Starts with a gun that fires at the nearest enemy.
extends Component

@export var shot := "hero-shot"
@export var starting_rank := 1
@export var speed := 240.0
@export var every_ticks := 26
@export var pierce := 0
