## Gives the tougher ones of a nest's later waves a picture of their own.
extends Component

@export var member := "enemy-1"
