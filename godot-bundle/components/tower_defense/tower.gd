## A tower that stands on its map from the start. `Garrison` works it, with those that the player builds.
extends Component

@export var job := "rapid"
@export var built_for := "rapid"
@export var price := 30
@export var damage := 2.0
@export var reach_tiles := 3.5
@export var every_ticks := 20
