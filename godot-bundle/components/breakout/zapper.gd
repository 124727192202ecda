## Has the paddle's lasers for good. `Racket` fires them.
extends Component

@export var every_ticks := 70
