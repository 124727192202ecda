## Says how a chaser hunts. It is apart from `Chaser`, so that a placed one can differ in this alone.
extends Component

@export var temperament := "hunter"
