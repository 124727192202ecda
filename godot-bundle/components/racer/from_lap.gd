## Keeps a pickup or a hazard off the road until a later lap.
extends Component

@export var lap := 1
