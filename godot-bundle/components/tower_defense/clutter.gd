## Takes up a building plot until it is cleared.
extends Component

@export var price := 10
