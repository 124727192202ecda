## Lays out the cards on offer, and turns a click or a tap on one into a choice.
class_name CardTable
extends Node2D

const TOP := 54.0
const APART := 148.0
const DEAL_TICKS := 12.0
const LIFT := 4.0

var _bundle: Bundle
var _run: HordeRun
var _draft: Draft
var _heading: Caption
var _help: Caption
var _cards: Array[HordeCard] = []
var _dealt := []
## The card that the mouse has moved onto since a key last chose one, or -1.
var _hovered := -1
var _last_pointer := Vector2.INF


func _init(bundle: Bundle, run: HordeRun) -> void:
	_bundle = bundle
	_run = run
	_draft = run.draft
	_heading = Caption.add(self, bundle, "", Vector2(Screen.MIDDLE, 14), "accent", 2)
	_help = Caption.add(self, bundle, "", Vector2(Screen.MIDDLE, TOP + HordeCard.SIZE.y + 6))
	visible = false


## `input.pointer` is still in view pixels.
func point(input: InputRecord) -> void:
	var under := _cards.find_custom(_is_under.bind(input.pointer))
	if _last_pointer.is_finite() and input.pointer != _last_pointer:
		_hovered = under
	elif roundi(input.move.x) != 0:
		_hovered = -1
	_last_pointer = input.pointer
	if input.pressed & InputRecord.POINTER:
		input.choice = 0 if _draft.is_chest else under
	elif input.pressed & Draft.TAKE and _hovered >= 0:
		input.choice = _hovered


func refresh(is_shown: bool, reduced_motion: bool) -> void:
	visible = is_shown
	if not is_shown:
		_dealt = []
		return
	if _dealt != [_draft.offer, _draft.hero_level, _draft.chests]:
		_deal()
	_help.text = _bundle.text("take" if _draft.is_chest else "pick")
	for index: int in _cards.size():
		var card := _cards[index]
		var is_chosen := index == (_hovered if _hovered >= 0 else _draft.selected) and _bundle.device != "touch"
		card.is_lit = is_chosen or _draft.is_chest or _bundle.device == "touch"
		var rising := 0.0 if reduced_motion else 1 - clampf((_draft.shown_ticks - index * 2) / DEAL_TICKS, 0, 1)
		card.position.y = roundf(TOP + rising * rising * 220 - LIFT * int(is_chosen and not _draft.is_chest))


func _deal() -> void:
	_dealt = [_draft.offer.duplicate(), _draft.hero_level, _draft.chests]
	_hovered = -1
	_last_pointer = Vector2.INF
	_heading.text = _bundle.text("treasure" if _draft.is_chest else "level-up")
	for card: HordeCard in _cards:
		card.free()
	_cards.clear()
	for id: String in _draft.offer:
		var card := HordeCard.new(_bundle, _run, id)
		card.position.x = Screen.MIDDLE + (_cards.size() - (_draft.offer.size() - 1) / 2.0) * APART
		_cards.append(card)
		add_child(card)


func _is_under(card: HordeCard, pointer: Vector2) -> bool:
	return Rect2(Vector2(card.position.x - HordeCard.SIZE.x / 2, TOP), HordeCard.SIZE).grow(4).has_point(pointer)


func _draw() -> void:
	if _bundle.data.tinted:
		draw_rect(Rect2(Vector2.ZERO, Bundle.VIEW), Color(_bundle.colour("ink"), 0.55))
