## Says what sets one level of a catching game apart.
class_name Forecast
extends Component

@export var rainfall := "drizzle"
@export var fall_percent := 100
@export var keeps_tally := true
