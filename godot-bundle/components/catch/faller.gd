## Falls when a shower releases it. A `Drop` reads these from the cast.
extends Component

@export var descent := "plummet"
@export var speed := 90.0
