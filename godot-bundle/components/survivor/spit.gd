## Those of its sort in the horde take turns to fire at the hero, after a warning. The horde reads it from the cast.
extends Component

@export var shot := "enemy-shot"
@export var every_ticks := 150
@export var speed := 70.0
