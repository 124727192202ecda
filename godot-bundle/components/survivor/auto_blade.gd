## Starts with a blade that slashes at the nearest enemy.
extends Component

@export var starting_rank := 1
@export var every_ticks := 52
