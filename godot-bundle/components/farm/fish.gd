## Can be caught once a day.
extends FarmPart


func on_morning() -> void:
	actor.gone = false
