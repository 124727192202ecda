## Is used with the action key.
class_name Station
extends FarmPart

@export var offers := "shop"

var used_at := -1000


func job() -> StringName:
	if offers == "sale" and farm.ledger.for_sale().is_empty():
		return &"no-sale"
	return StringName(offers)


func use() -> void:
	used_at = level.ticks
	match offers:
		"sale":
			farm.ledger.sell(actor.position)
		"sleep":
			farm.calendar.sleep()
		_:
			farm.counter.open(offers)
			farm.report(&"chose", actor.position)
