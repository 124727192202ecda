## A point that the middle of the road passes through.
extends Component

@export var road_tiles := 7.0
@export var verge_tiles := 1.5
@export var surface := "road"
