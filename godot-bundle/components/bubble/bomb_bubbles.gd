## Is handed a bomb in place of a bubble now and then, by the `Loader`.
extends Component

@export var every_shots := 8
