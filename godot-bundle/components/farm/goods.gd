## Can be sold. The level lists every price, since most goods never stand in it.
extends Component

@export var price := 12
