## Fires a burst of speed, from a tank that slipstreams, near misses and pickups fill.
class_name Nitro
extends Component

const BURSTS := 3
const BUTTONS := InputRecord.JUMP | InputRecord.DASH

@export var burst_percent := 140
@export var burst_ticks := 70
@export var refill_percent := 100

## In bursts.
var tank := 0.5


func fill(bursts: float) -> void:
	var before := floori(tank)
	tank = minf(BURSTS, tank + bursts * refill_percent / 100)
	if floori(tank) > before:
		actor.announce(&"tank-filled")


func tick(input: InputRecord) -> void:
	var drive: Drive = actor.part(&"drive")
	var is_wanted := (input.held | input.pressed) & BUTTONS != 0 or input.move.x > 0.9
	if is_wanted and tank >= 1 and not drive.is_boosting() and Race.running(level).leg == Race.RACING:
		tank -= 1
		drive.boost(burst_ticks, burst_percent / 100.0)
		actor.announce(&"burst")
