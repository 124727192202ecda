## Is a bonus that shows now and then, for a short while.
class_name Treat
extends GridMover

@export var score := 300
@export var offer_ticks := 480

var ticks_left := 0


func start() -> void:
	super()
	actor.gone = true


func offer(in_cell: int) -> void:
	put(in_cell)
	ticks_left = offer_ticks
	actor.gone = false
	actor.announce(&"treat-offered")


func tick(_input: InputRecord) -> void:
	if GridReferee.of_grid(level).is_running:
		ticks_left -= 1
		actor.gone = ticks_left <= 0


func touch(_hero: Actor) -> void:
	actor.gone = true
	actor.announce(&"prize-found", score)
