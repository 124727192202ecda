## How fast the ball is. `Rally` reads it from the cast, and flies as many as there are.
extends Component

@export var speed := 170.0
@export var gain_percent := 30
