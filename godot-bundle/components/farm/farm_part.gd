## A component that lives on a farm. It stands still while a list or a card is open.
class_name FarmPart
extends Component

var farm: Farm


func start() -> void:
	farm = Farm.of(level)


func tick(input: InputRecord) -> void:
	if not farm.counter.is_holding():
		work(input)


func work(_input: InputRecord) -> void:
	pass


func on_morning() -> void:
	pass


## What the action key would do here, if anything.
func job() -> StringName:
	return &""


func use() -> void:
	pass


## The cells that its actor stands on.
func cells() -> Array[Vector2i]:
	var footprint: Footprint = actor.part(&"footprint")
	if footprint:
		return footprint.covered()
	return [Yard.cell_at(actor.position)]
