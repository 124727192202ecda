## The day and hour, money and the goal, the bag, the seed hotbar, and a line of advice.
class_name FarmHud
extends Node2D

const CLOCK := Rect2(6, 6, 104, 30)
const PURSE := Rect2(362, 6, 112, 30)
const SLOT := 26.0
const HOTBAR_TOP := 240.0
const BAG_STEP := 31.0
const MOST_IN_BAG := 7

var hinting := true

var _pictures: FarmPictures
var _bundle: Bundle
var _farm: Farm
var _advice: Caption
## What was last drawn. Text is slow to draw, so it waits for a change.
var _shown := 0


func _init(pictures: FarmPictures) -> void:
	_pictures = pictures
	_bundle = pictures.bundle
	_farm = pictures.farm
	_advice = Caption.add(self, _bundle, "", Vector2(Screen.MIDDLE, 222))


func refresh() -> void:
	var advice := {} if _farm.counter.showing else FarmAdvice.next(_farm)
	var value: String = _bundle.cast_name(advice.value).to_lower() if advice.has("value") else ""
	_advice.visible = hinting
	_advice.text = _bundle.text(advice.key, value) if advice.get("key") else ""
	var ledger := _farm.ledger
	var state := [
		_time(), _farm.calendar.day, ledger.coins, ledger.earned, ledger.bag, ledger.seeds, ledger.seed_in_hand
	]
	if state.hash() != _shown:
		_shown = state.hash()
		queue_redraw()


## The hotbar's slot at a point of the view, or -1.
func slot_at(point: Vector2) -> int:
	for slot: int in _farm.crops.size():
		if _slot(slot).grow_individual(1, 8, 1, 8).has_point(point):
			return slot
	return -1


func _time() -> String:
	var minutes := snappedi(_farm.calendar.hour() * 60 - 5, 10)
	return "%d:%02d" % [floori(minutes / 60.0), minutes % 60]


func _slot(index: int) -> Rect2:
	var left := Screen.MIDDLE + (index - _farm.crops.size() / 2.0) * (SLOT + 4) + 2
	return Rect2(left, HOTBAR_TOP, SLOT, SLOT - 2)


func _draw() -> void:
	var calendar := _farm.calendar
	var ledger := _farm.ledger
	Plate.frame(self, _bundle, CLOCK, "muted")
	var sky := "moon" if calendar.hour() >= 19 else "rain" if calendar.is_wet else "sun"
	_pictures.icon(sky).draw_centred(self, CLOCK.position + Vector2(13, 15))
	_bundle.write(self, _bundle.text(_pictures.season().name), CLOCK.position + Vector2(25, 1), "accent")
	_bundle.write(self, _bundle.text("day", calendar.day + 1), CLOCK.position + Vector2(25, 14))
	_bundle.write(self, _time(), CLOCK.end - Vector2(3, 16), "paper", 1)
	Plate.frame(self, _bundle, PURSE, "muted")
	_pictures.icon("coins").draw_centred(self, PURSE.position + Vector2(11, 11))
	_bundle.write(self, str(ledger.coins), PURSE.position + Vector2(21, 3), "accent")
	_draw_goal(Rect2(PURSE.position + Vector2(4, 22), Vector2(PURSE.size.x - 8, 5)))
	var items := ledger.bag.keys().slice(-MOST_IN_BAG)
	if items:
		var width := items.size() * BAG_STEP
		Plate.frame(self, _bundle, Rect2(roundf(Screen.MIDDLE - width / 2), 6, width, 20), "muted")
	for index: int in items.size():
		var at := Vector2(Screen.MIDDLE + (index - items.size() / 2.0) * BAG_STEP + 10, 16).round()
		_pictures.icon(items[index]).draw_centred(self, at)
		_bundle.write(self, str(ledger.bag[items[index]]), at + Vector2(7, -6))
	for index: int in _farm.crops.size():
		var crop := _farm.crops[index].actor.cast
		var count: int = ledger.seeds.get(crop, 0)
		Plate.frame(self, _bundle, _slot(index), "accent" if crop == ledger.seed_in_hand else "muted")
		_pictures.icon(crop).draw_centred(self, _slot(index).get_center() - Vector2(2, 2))
		_bundle.write(self, str(count), _slot(index).end - Vector2(1, 14), "paper" if count > 0 else "muted", 1)


func _draw_goal(bar: Rect2) -> void:
	var ledger := _farm.ledger
	var share := clampf(float(ledger.earned) / ledger.goal(), 0, 1)
	draw_rect(bar, _bundle.colour("muted"))
	draw_rect(bar.grow(-1), _bundle.colour("ink"))
	draw_rect(Rect2(bar.position, Vector2(roundf(bar.size.x * share), bar.size.y)), _bundle.colour("accent"))
	_bundle.write(self, "%d%% ★" % floori(share * 100), Vector2(bar.end.x, PURSE.position.y + 3), "paper", 1)
