## Sends those whom its actor releases down the road, in one wave.
extends Component

@export var wave := 1
@export var strain := "plain"
@export var health_percent := 100
@export var harm_times := 1
@export var purse_coins := 40
