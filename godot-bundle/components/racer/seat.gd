## Says how a picture is shown on the road. Only the view reads it.
extends Component

@export var travels := "kart"
