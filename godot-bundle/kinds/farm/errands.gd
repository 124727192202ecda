## What a sensible farmer would do next, for the bot.
class_name Errands
extends RefCounted

## Too late to buy seed and still get it into the ground.
const LAST_SHOPPING_HOUR := 17.0
const MOST_SEEDS := 20
const SPARE_COINS := 60

var _farm: Farm


func _init(farm: Farm) -> void:
	_farm = farm


## Lists of parts to go to, the most pressing list first. Within a list, the nearest will do.
func in_order(is_bedtime: bool) -> Array[Array]:
	var ledger := _farm.ledger
	var worth := 0
	var for_sale := ledger.for_sale()
	for item: String in for_sale:
		worth += ledger.price_of(item) * for_sale[item]
	var crate := [_farm.station("sale")] if worth > 0 else []
	var bed := [_farm.station("sleep")]
	if is_bedtime:
		return [crate, bed]
	var has_job := func(part: FarmPart) -> bool: return part.job() != &""
	var is_shopping := purchase("shop") != Counter.DONE and ledger.seed_count() == 0
	return [
		crate if ledger.earned + worth >= ledger.goal() else [],
		_farm.all(&"pest").filter(func(pest: Pest) -> bool: return pest.is_raiding() and pest.mood == "eating"),
		[_farm.field],
		_farm.all(&"visitor").filter(func(visitor: Visitor) -> bool: return visitor.job() == &"deliver"),
		_farm.all(&"livestock").filter(has_job),
		crate if worth >= SPARE_COINS else [],
		[_farm.station("shop")] if is_shopping else [],
		[_farm.station("bench")] if purchase("bench") != Counter.DONE else [],
		[_angler()] if _angler().job() == &"fish" else [],
		crate,
		_farm.all(&"source").filter(func(source: Source) -> bool: return source.job() and _is_short_of(source.gives)),
		bed,
	]


## The row to choose in a list.
func purchase(list: String) -> String:
	var ledger := _farm.ledger
	if list == "bench":
		var recipe := _next_recipe()
		return recipe if recipe and Recipes.can_make(ledger, recipe) else Counter.DONE
	var room := _farm.field.sown.count("") - ledger.seed_count()
	var crop := _farm.crops[(_farm.calendar.day + (ledger.seed_count() >> 3)) % mini(2, _farm.crops.size())]
	var is_worth_it := room > 0 and ledger.seed_count() < MOST_SEEDS and _farm.calendar.hour() < LAST_SHOPPING_HOUR
	return crop.actor.cast if list == "shop" and is_worth_it and ledger.coins >= crop.seed_price else Counter.DONE


## The cells from which a part can be used.
func places_for(part: FarmPart) -> Array[Vector2i]:
	if part is Field:
		return _farm.field.plots().filter(func(cell: Vector2i) -> bool: return is_wanted(part, cell))
	if part is Livestock or part is Visitor or part is Pest:
		return part.cells()
	var places: Array[Vector2i] = []
	for cell: Vector2i in _cells_of(part):
		for step: Vector2i in Yard.STEPS:
			if _farm.yard.is_open(cell + step):
				places.append(cell + step)
	return places


## Zero where any way will do.
func heading_for(part: FarmPart, from: Vector2i) -> Vector2i:
	if part is Field or part is Pest:
		return Vector2i.ZERO
	if part is Livestock or part is Visitor:
		var away := part.actor.position - _farm.level.hero.position
		if away.length() < Farmhand.REACH - Farmhand.ARM:
			return Vector2i.ZERO
		return Vector2i(int(signf(away.x)), 0) if absf(away.x) > absf(away.y) else Vector2i(0, int(signf(away.y)))
	var cells := _cells_of(part)
	for step: Vector2i in Yard.STEPS:
		if from + step in cells:
			return step
	return Vector2i.ZERO


func is_wanted(part: FarmPart, cell: Vector2i) -> bool:
	if part is not Field:
		return part.job() != &""
	var job := _farm.field.job_at(cell)
	return job in Farmhand.CHORES and (job != &"till" or _farm.ledger.seed_count() > _bare_plots())


func _bare_plots() -> int:
	return _farm.field.tilled.count(1) - (_farm.field.sown.size() - _farm.field.sown.count(""))


func _cells_of(part: FarmPart) -> Array[Vector2i]:
	if part is not Angler:
		return part.cells()
	var pond: Array[Vector2i] = []
	for fish: FarmPart in _farm.all(&"fish"):
		for step: Vector2i in Yard.STEPS + [Vector2i.ZERO]:
			if _farm.yard.tile(fish.cells()[0] + step) == Tiles.WATER:
				pond.append(fish.cells()[0] + step)
	return pond


func _angler() -> Angler:
	return _farm.level.hero.part(&"angler")


func _next_recipe() -> String:
	var offered := Recipes.on_offer(_farm)
	return offered[0] if offered else ""


func _is_short_of(item: String) -> bool:
	var recipe := _next_recipe()
	return recipe != "" and _farm.ledger.held(item) < Recipes.COSTS[recipe].get(item, 0)
