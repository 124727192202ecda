## Teaches by doing: the one thing most worth saying to the farmer now, and where it is.
class_name FarmAdvice
extends RefCounted

const BED_HOUR := 20.3
## Lessons are for the first days, and pests and bedtime are pointed out a little longer.
const LESSON_DAYS := 2
const WARNING_DAYS := 4


## The key of a text, with its `value` and a place `at` where those apply. Empty if there is nothing to say.
static func next(farm: Farm) -> Dictionary:
	var day := farm.calendar.day
	var is_indoors := farm.is_indoors(farm.level.hero.position)
	if farm.calendar.hour() >= BED_HOUR and day < WARNING_DAYS:
		var bed: FarmPart = farm.station("sleep") if is_indoors else (farm.ledger as FarmPart)
		return {"key": "hint-bed", "at": bed.actor.position}
	if is_indoors:
		return {}
	for pest: Pest in farm.all(&"pest"):
		if pest.is_raiding() and pest.mood == "eating":
			return {"key": "hint-pest" if day < WARNING_DAYS else "", "value": pest.actor.cast, "at": pest.at}
	return _lesson(farm) if day < LESSON_DAYS else {}


static func _lesson(farm: Farm) -> Dictionary:
	var places: Dictionary[StringName, Callable] = {
		&"harvested": _plot.bind(farm, &"harvest"),
		&"sowed": _plot.bind(farm, &"sow"),
		&"watered": _plot.bind(farm, &"water"),
		&"sold":
		_first.bind([farm.station("sale")].filter(func(crate: Station) -> bool: return crate.job() == &"sale")),
		&"bought": _first.bind([farm.station("shop")]),
		&"tilled": _plot.bind(farm, &"till"),
		&"fed": _first.bind(farm.all(&"livestock")),
		&"caught": _first.bind(farm.all(&"fish")),
	}
	for event: StringName in places:
		var at: Vector2 = places[event].call() if farm.level.count(event) == 0 else Vector2.INF
		if at.is_finite():
			return {"key": "hint-" + event, "at": at}
	return {}


static func _first(parts: Array) -> Vector2:
	return parts[0].actor.position if parts else Vector2.INF


static func _plot(farm: Farm, job: StringName) -> Vector2:
	var nearest := Vector2.INF
	var hero := farm.level.hero.position
	for cell: Vector2i in farm.field.plots():
		if farm.field.job_at(cell) == job and Yard.spot(cell).distance_to(hero) < nearest.distance_to(hero):
			nearest = Yard.spot(cell)
	return nearest
