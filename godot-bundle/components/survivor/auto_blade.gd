## Starts with a blade that slashes at the nearest enemy.
extends Component

@export var starting_rank := 1
