## Comes with an order, and pays well for it. Visitors take turns.
class_name Visitor
extends FarmPart

const PATIENCE_DAYS := 3
const PREMIUM := 2

var item := ""
var count := 0
var leaves_on := 0
var filled_at := -1000


func start() -> void:
	super()
	actor.gone = true


func restored() -> void:
	actor.gone = actor.gone or farm.ledger.price_of(item) == 0


func on_morning() -> void:
	var visitors := farm.all(&"visitor")
	var day := farm.calendar.day
	if self != visitors[0]:
		return
	for visitor: Visitor in visitors:
		visitor.actor.gone = visitor.actor.gone or visitor.count == 0 or day >= visitor.leaves_on
	if visitors.all(func(visitor: Visitor) -> bool: return visitor.actor.gone):
		visitors[day % visitors.size()].arrive()


func arrive() -> void:
	var wishes: Array[String] = []
	for crop: Crop in farm.crops:
		if crop.nights < PATIENCE_DAYS or crop.actor.cast in farm.field.sown:
			wishes.append(crop.actor.cast)
	var crops := wishes.size()
	wishes.append_array(farm.all(&"livestock").map(func(animal: Livestock) -> String: return animal.gives))
	wishes.append_array(farm.all(&"fish").slice(0, 1).map(func(fish: FarmPart) -> String: return fish.actor.cast))
	if wishes.is_empty():
		return
	var choice := level.random.randi_range(0, wishes.size() - 1)
	item = wishes[choice]
	count = level.random.randi_range(2, 4) if choice < crops else level.random.randi_range(1, 2)
	leaves_on = farm.calendar.day + PATIENCE_DAYS
	actor.gone = false


func reward() -> int:
	return farm.ledger.price_of(item) * count * PREMIUM


func job() -> StringName:
	if actor.gone or count == 0:
		return &""
	return &"deliver" if farm.ledger.held(item) >= count else &"order"


func use() -> void:
	if job() != &"deliver":
		return
	farm.ledger.spend(item, count)
	farm.ledger.orders_filled += 1
	farm.ledger.earn(reward(), &"delivered", actor.position)
	count = 0
	filled_at = level.ticks
