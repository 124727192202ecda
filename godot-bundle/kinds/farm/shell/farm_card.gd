## Shows whatever the counter has open: the shop, the workbench, the morning's news or the end of a season.
class_name FarmCard
extends Node2D

const WIDTH := 332.0
const ROW := 22.0
const LINE := 15.0
const HEADING := 34.0
const RECIPE_ICONS: Dictionary[String, String] = {"can": "icon-can", "hoe": "icon-hoe", "axe": "icon-axe"}

var _pictures: FarmPictures
var _bundle: Bundle
var _farm: Farm
var _shown := 0


func _init(pictures: FarmPictures) -> void:
	_pictures = pictures
	_bundle = pictures.bundle
	_farm = pictures.farm


func refresh() -> void:
	var counter := _farm.counter
	var state := [counter.showing, counter.cursor, _farm.ledger.coins, _farm.ledger.made]
	if state.hash() != _shown:
		_shown = state.hash()
		queue_redraw()


## The row at a point of the view, or -1. A card with no list is closed by a tap anywhere.
func row_at(point: Vector2) -> int:
	var rows := _farm.counter.rows()
	for index: int in rows.size():
		if _row(index).has_point(point):
			return index
	return rows.size() - 1 if rows.size() == 1 or not _area().has_point(point) else -1


func _lines() -> Array[String]:
	var ledger := _farm.ledger
	var calendar := _farm.calendar
	var counter := _farm.counter
	var said: Dictionary[String, bool] = {}
	if counter.showing == "morning":
		var wet := "snow" if _pictures.season().name == "winter" else "rain"
		said = {
			_bundle.text("dropped-off"): calendar.dropped_off,
			_bundle.text("takings", ledger.last_takings): true,
			_bundle.text("to-goal", maxi(0, ledger.goal() - ledger.earned)): true,
			_bundle.text(wet): calendar.is_wet,
			_bundle.text("gift-seeds"): ledger.was_given_seeds,
			_bundle.text("visitor-came"):
			_farm.all(&"visitor").any(func(each: Visitor) -> bool: return each.job() != &""),
		}
	elif counter.showing == "season":
		var coming: String = _pictures.season(ledger.goals_met - calendar.season).name
		said = {_bundle.text("next-season", _bundle.text(coming)): true, _bundle.text("next-goal", ledger.goal()): true}
	elif counter.showing == "bench":
		var recipe := counter.rows()[mini(counter.cursor, counter.rows().size() - 1)]
		said = {"" if recipe == Counter.DONE else _bundle.text("about-" + recipe): true}
	return said.keys().filter(func(line: String) -> bool: return said[line])


func _area() -> Rect2:
	var height := HEADING + _lines().size() * LINE + _farm.counter.rows().size() * ROW + 10
	return Rect2((Bundle.VIEW - Vector2(WIDTH, height)) / 2, Vector2(WIDTH, height))


func _row(index: int) -> Rect2:
	var area := _area()
	return Rect2(
		area.position.round() + Vector2(6, HEADING + _lines().size() * LINE + 4 + index * ROW), Vector2(WIDTH - 12, ROW)
	)


func _draw() -> void:
	var counter := _farm.counter
	if not counter.showing:
		return
	var area := Rect2(_area().position.round(), _area().size)
	Plate.frame(self, _bundle, area, "muted")
	draw_set_transform(Vector2(Screen.MIDDLE, area.position.y + 3), 0, Vector2(2, 2))
	_bundle.write(self, _bundle.text(counter.showing), Vector2.ZERO, "accent", 0.5)
	draw_set_transform(Vector2.ZERO)
	var lines := _lines()
	for index: int in lines.size():
		_bundle.write(
			self, lines[index], Vector2(Screen.MIDDLE, area.position.y + HEADING + index * LINE), "paper", 0.5
		)
	var rows := counter.rows()
	for index: int in rows.size():
		var row := _row(index)
		if index == counter.cursor:
			Plate.frame(self, _bundle, row.grow(-2), "accent")
		if rows[index] == Counter.DONE:
			_bundle.write(self, _bundle.text(Counter.DONE), Vector2(Screen.MIDDLE, row.position.y + 3), "paper", 0.5)
		elif counter.showing == "shop":
			_draw_seeds(row, _farm.crop(rows[index]))
		else:
			_draw_recipe(row, rows[index])


func _draw_seeds(row: Rect2, crop: Crop) -> void:
	var id := crop.actor.cast
	_pictures.icon(id).draw_centred(self, row.position + Vector2(14, 11))
	var terms := _bundle.text("shop-terms").format([crop.nights, _farm.ledger.price_of(id)], "<_>")
	var packet := "%d × %s" % [Ledger.PACKET, _bundle.font.wrap(_bundle.cast_name(id), 90)[0]]
	_bundle.write(self, packet, row.position + Vector2(25, 3))
	_bundle.write(self, terms, row.position + Vector2(row.size.x - 44, 3), "muted", 1)
	_draw_cost(Vector2(row.end.x - 6, row.position.y), "coins", crop.seed_price * Ledger.PACKET)


func _draw_recipe(row: Rect2, recipe: String) -> void:
	var picture := _pictures.prop(RECIPE_ICONS.get(recipe, "sprinkler" if recipe == "sprinkler" else "icon-wood"))
	picture.draw_centred(self, row.position + Vector2(14, 11))
	var colour := "paper" if Recipes.can_make(_farm.ledger, recipe) else "muted"
	_bundle.write(self, _bundle.text("recipe-" + recipe), row.position + Vector2(25, 3), colour)
	var right := Vector2(row.end.x - 6, row.position.y)
	for item: String in Recipes.COSTS[recipe]:
		_draw_cost(right, item, Recipes.COSTS[recipe][item])
		right.x -= 42


func _draw_cost(right: Vector2, item: String, amount: int) -> void:
	_pictures.icon(item).draw_centred(self, right + Vector2(-7, 11))
	_bundle.write(
		self, str(amount), right + Vector2(-16, 3), "accent" if _farm.ledger.held(item) >= amount else "muted", 1
	)
