## Starts with bombs that lob themselves at enemies.
extends Component

@export var starting_rank := 1
@export var every_ticks := 78
