## Gives the quick, frail ones of a nest a picture of their own.
extends Component

@export var member := "enemy-1"
