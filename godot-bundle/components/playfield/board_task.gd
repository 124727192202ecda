## Says what wins a board.
class_name BoardTask
extends Component

@export var needs := "clear"
@export var quota := 0
@export var setback := 0
