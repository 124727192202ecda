## Gives a nest's elites and giants a picture of their own.
extends Component

@export var member := "enemy-1"
