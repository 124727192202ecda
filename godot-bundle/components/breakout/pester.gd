## Drops shots that shrink the paddle for a while. `BrickGifts` reads it from the cast, and lets them fall.
extends Component

@export var shot := "enemy-shot"
@export var every_ticks := 420
@export var speed := 60.0
