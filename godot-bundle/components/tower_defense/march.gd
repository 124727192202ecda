## An invader's pace and strain. Invaders have no nodes, so `Invasion` reads these from the cast.
extends Component

@export var speed := 36.0
@export var strain := "mixed"
@export var has_wings := false
