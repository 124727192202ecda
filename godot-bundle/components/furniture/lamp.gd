## Lights the darkness round it. Only the view reads it.
class_name Lamp
extends Component

@export var radius_tiles := 3.5
