## Appears once it is made at the workbench.
class_name Device
extends FarmPart

@export var sort := "sprinkler"
@export var serial := 1


func start() -> void:
	super()
	restored()


func restored() -> void:
	actor.gone = farm.ledger.made.get(sort, 0) < serial
