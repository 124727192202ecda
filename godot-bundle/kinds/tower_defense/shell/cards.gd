## The row of cards that opens at the cursor, each with its picture and price.
class_name DefenceCards
extends Node2D

## Frames of `defence-button`.
const ICONS: Dictionary[String, int] = {"upgrade": 3, "sell": 4, "clear": 5}
const TOO_DEAR := Color(0.5, 0.5, 0.55)

var _bundle: Bundle
var _level: Level
var _planner: Planner


func _init(bundle: Bundle, level: Level) -> void:
	_bundle = bundle
	_level = level
	_planner = level.hero.part(&"planner")


func _process(_delta: float) -> void:
	queue_redraw()


func _draw() -> void:
	var offers := _planner.offers()
	for index: int in offers.size() if _planner.is_open else 0:
		_draw_card(offers[index], _planner.card_area(index), index == _planner.lit)


func _draw_card(offer: PlotOffer, area: Rect2, is_lit: bool) -> void:
	var defence: Defence = _level.judge
	var can_pay := offer.price <= defence.coins
	area.position.y -= 2 * int(is_lit)
	Plate.frame(self, _bundle, area, "accent" if is_lit else "muted")
	var middle := Vector2(area.get_center().x, area.position.y + 16)
	if ICONS.has(offer.act):
		_bundle.sprite("defence-button").draw_centred(self, middle, ICONS[offer.act])
	elif offer.act == "top-rank":
		_bundle.sprite("star-full").draw_centred(self, area.get_center())
		return
	else:
		var sheet := _bundle.sprite(offer.cast)
		var frame := sheet.frame(&"idle", float(_level.ticks) / Play.TICKS_PER_SECOND if is_lit else 0.0)
		var tint := Color.WHITE if can_pay or not _bundle.data.tinted else TOO_DEAR
		sheet.draw(self, middle + Vector2(0, 12), frame, Vector2.ONE, tint)
		DefenceMarks.draw_badge(self, _bundle, offer.design.job, area.position + Vector2(4, 4))
	var price := "+%d" % -offer.price if offer.act == "sell" else str(offer.price)
	var left := roundf(middle.x - (_bundle.font.width(price) + 9) / 2.0)
	_bundle.sprite("defence-coin").draw_centred(self, Vector2(left + 4, area.end.y - 6))
	_bundle.write(self, price, Vector2(left + 10, area.end.y - 14), "accent" if can_pay else "muted")
