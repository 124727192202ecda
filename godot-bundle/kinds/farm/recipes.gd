## What the workbench makes.
class_name Recipes
extends RefCounted

const COSTS: Dictionary[String, Dictionary] = {
	"scarecrow": {"log": 3},
	"fence": {"log": 6},
	"can": {"log": 3, "coins": 30},
	"hoe": {"stone": 3, "coins": 20},
	"axe": {"log": 2, "stone": 2},
	"sprinkler": {"stone": 3, "coins": 40},
}


## Those that are of use on this farm and not all made yet.
static func on_offer(farm: Farm) -> Array[String]:
	var offered: Array[String] = []
	for recipe: String in COSTS:
		if farm.ledger.made.get(recipe, 0) < _most(farm, recipe):
			offered.append(recipe)
	return offered


static func can_make(ledger: Ledger, recipe: String) -> bool:
	return COSTS[recipe].keys().all(func(item: String) -> bool: return ledger.held(item) >= COSTS[recipe][item])


static func _most(farm: Farm, recipe: String) -> int:
	if recipe == "sprinkler":
		return farm.all(&"device").filter(func(device: Device) -> bool: return device.sort == recipe).size()
	if recipe == "scarecrow" or recipe == "fence":
		return int(farm.all(&"pest").any(func(pest: Pest) -> bool: return pest.guard() == recipe))
	return 1
