## Says what one race asks beyond the others.
extends Component

@export var rival_percent := 100
@export var won_by := "place"
@export var teaches := false
