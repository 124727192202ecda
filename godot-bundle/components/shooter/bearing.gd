## Says how a picture is shown in flight. Only the view reads it.
extends Component

@export var carriage := "free"
