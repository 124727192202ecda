## What tells the farmer where to act: the marked tile, its job, speech bubbles, the fishing bar and a pointing arrow.
class_name FarmMarks
extends Node2D

## Jobs that only explain why the key would do nothing.
const REMARKS: Array[StringName] = [&"order", &"no-seed", &"no-sale", &"no-fish"]
## After this many strokes, the marked tile says enough.
const LABELLED_DEEDS := 24
const AFTER_SALE_TICKS := 180
const BAR := Vector2(52, 7)
const ARROW_MARGIN := Vector2(14, 44)

var _pictures: FarmPictures
var _bundle: Bundle
var _farm: Farm
var _hand: Farmhand
var _angler: Angler
var _label: Caption
var _hero := Vector2.ZERO


func _init(pictures: FarmPictures) -> void:
	_pictures = pictures
	_bundle = pictures.bundle
	_farm = pictures.farm
	_hand = _farm.level.hero.part(&"farmhand")
	_angler = _farm.level.hero.part(&"angler")
	_label = Caption.add(self, _bundle, "", Vector2.ZERO)


func show_frame(hero: Vector2) -> void:
	_hero = hero
	_label.text = "" if _farm.counter.showing else _words()
	var margin := _bundle.font.width(_label.text) / 2.0 + 4
	var view := _pictures.view
	var is_above: bool = _angler.is_busy() or _farm.level.hero.part(&"walk").heading != Vector2i.UP
	var y := hero.y + (-56 if _angler.is_busy() else -46 if is_above else 5)
	_label.position = Vector2(roundf(clampf(hero.x, view.position.x + margin, view.end.x - margin)), y)
	queue_redraw()


func _words() -> String:
	var job := _hand.job()
	if _angler.is_busy():
		return _bundle.text("fish-now" if _angler.is_biting() else "fish-wait")
	if job == &"order":
		var visitor := _visitor()
		return (
			_bundle.text("job-order", "%d × %s" % [visitor.count, _bundle.cast_name(visitor.item)]) if visitor else ""
		)
	if job == &"no-sale" and _farm.level.ticks < _farm.station("sale").used_at + AFTER_SALE_TICKS:
		return ""
	if job in REMARKS:
		return _bundle.text("job-" + job)
	if job == &"" or (job in Farmhand.CHORES and _hand.deeds > LABELLED_DEEDS):
		return ""
	return "%s: %s" % [_bundle.text("key"), _bundle.text("job-" + job)]


func _visitor() -> Visitor:
	for visitor: Visitor in _farm.all(&"visitor"):
		if visitor.job():
			return visitor
	return null


func _draw() -> void:
	if _farm.counter.showing:
		return
	if _angler.is_biting():
		_draw_bar()
	elif _hand.job() and not _angler.is_busy():
		_draw_corners(Rect2(Vector2(_hand.target_cell() * Tiles.SIZE), Vector2.ONE * Tiles.SIZE))
	if not _pictures.is_indoors:
		_draw_bubbles()
	var advice := FarmAdvice.next(_farm)
	if advice.has("at"):
		_draw_arrow(advice.at)


func _draw_bubbles() -> void:
	for animal: Livestock in _farm.all(&"livestock"):
		if animal.job():
			_draw_bubble(animal.actor, animal.gives if animal.has_gift else "hay")
	var visitor := _visitor()
	if visitor:
		var top := _draw_bubble(visitor.actor, visitor.item)
		_bundle.write(self, str(visitor.count), top + Vector2(7, -13), "accent")
	for pest: Pest in _farm.all(&"pest"):
		if pest.is_raiding() and pest.mood == "eating":
			_bundle.sprite("warning-icon").draw_centred(self, pest.at - Vector2(0, pest.actor.box.y + 12))


func _draw_bubble(actor: Actor, item: String) -> Vector2:
	var bob := int(sin(_pictures.seconds * 3 + actor.home().x) > 0)
	var tip := (actor.position - Vector2(0, actor.box.y + 2 + bob)).round()
	_pictures.prop("bubble").draw(self, tip)
	_pictures.icon(item).draw_centred(self, tip - Vector2(0, 13))
	return tip


func _draw_corners(area: Rect2) -> void:
	for layer: Array in [[1, "ink"], [0, "paper" if _hand.job() in REMARKS else "accent"]]:
		for corner: Vector2 in [Vector2.ZERO, Vector2.RIGHT, Vector2.DOWN, Vector2.ONE]:
			for arm: Vector2 in [Vector2(4, 1), Vector2(1, 4)]:
				var at := area.position + (area.size - arm) * corner
				draw_rect(Rect2(at, arm).grow(layer[0]), _bundle.colour(layer[1]))


func _draw_bar() -> void:
	var bar := Rect2(_hero - Vector2(BAR.x / 2, 39), BAR)
	Plate.fill(self, bar.grow(2), _bundle.colour("paper"))
	Plate.fill(self, bar.grow(1), _bundle.colour("ink"))
	var bright := Vector2(_angler.window, _angler.ease_percent / 100.0) * BAR.x
	draw_rect(
		Rect2(bar.position + Vector2(roundf(bright.x), 0), Vector2(roundf(bright.y), BAR.y)), _bundle.colour("accent")
	)
	var needle := Rect2(
		bar.position + Vector2(roundf(_angler.marker(_farm.level.ticks) * BAR.x) - 1, -3), Vector2(2, 13)
	)
	draw_rect(needle.grow(1), _bundle.colour("ink"))
	draw_rect(needle, _bundle.colour("paper"))


## Bobs over its place, or waits at the edge of the view and points the way there.
func _draw_arrow(place: Vector2) -> void:
	var inner := _pictures.view.grow_individual(-ARROW_MARGIN.x, -ARROW_MARGIN.y, -ARROW_MARGIN.x, -ARROW_MARGIN.y)
	if place.distance_to(_hero) < 22:
		return
	var over := place - Vector2(0, 22)
	var tip := over.clamp(inner.position, inner.end)
	var way := Vector2.DOWN if tip == over else (over - tip).normalized()
	tip = (tip + way * sin(_pictures.seconds * 6) * 2).round()
	for layer: Array in [[2.0, "ink"], [0.0, "accent"]]:
		var back: Vector2 = tip - way * (8 + layer[0] / 2)
		var side: Vector2 = way.orthogonal() * (6 + layer[0])
		draw_colored_polygon([tip + way * layer[0], back + side, back - side], _bundle.colour(layer[1]))
