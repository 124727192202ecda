## Adds the experience bar, the count of the fallen, and the hero's weapons and boosts to the usual HUD.
class_name HordeHud
extends Hud

const BAR := Rect2(1, -5, 478, 4)
const SLOT := 22.0
const SLOTS_Y := 250.0

var _run: HordeRun
var _hero_level: Caption
var _fallen: Caption
## Drawn again only when a rank changes.
var _slots := Node2D.new()
var _ranks_shown := 0


func _init(bundle: Bundle, play: Play) -> void:
	super(bundle, play)
	position.y = 6
	_run = HordeRun.of(play.level)
	_hero_level = _caption(Vector2(9, 19), 0)
	_hero_level.colour_name = "accent"
	_fallen = _caption(Vector2(460, 18), 1)
	_slots.draw.connect(_draw_slots)
	add_child(_slots)


func refresh() -> void:
	super()
	_lives.position.x = _hearts_shown() * 12 + (44 if _hearts_shown() == 1 else 12)
	_hero_level.text = _bundle.text("hero-level", _run.draft.hero_level)
	_fallen.text = str(_play.level.count(&"enemy-defeated"))
	if _ranks_shown != _run.arsenal.ranks.hash():
		_ranks_shown = _run.arsenal.ranks.hash()
		_slots.queue_redraw()


func _draw() -> void:
	super()
	var is_full := _run.draft.holds_play() and not _run.draft.is_chest
	var share := 1.0 if is_full else minf(1, _run.draft.experience / _run.draft.need())
	var full := Rect2(BAR.position, Vector2(roundf(BAR.size.x * share), BAR.size.y))
	draw_rect(BAR.grow(1), _bundle.colour("ink"))
	draw_rect(BAR, Color(_bundle.colour("muted"), 0.25))
	draw_rect(full, _bundle.colour("accent"))
	draw_rect(Rect2(full.position, Vector2(full.size.x, 1)), _bundle.colour("paper"))
	_bundle.sprite("horde-skull").draw_centred(self, Vector2(468, 26))


## Weapons run left from the middle, and boosts right.
func _draw_slots() -> void:
	var ranks := _run.arsenal.ranks
	var weapons := ranks.keys().filter(func(card: String) -> bool: return HordeCards.WEAPONS.has(card))
	var boosts := ranks.keys().filter(func(card: String) -> bool: return card not in weapons)
	var x := roundf(Bundle.VIEW.x / 2 - (ranks.size() - 1) * SLOT / 2 - (3 if boosts else 0))
	for card: String in weapons + boosts:
		x += 6 if boosts and card == boosts[0] else 0
		var is_evolved: bool = ranks[card] == HordeCards.EVOLVED
		var area := Rect2(x - 10, SLOTS_Y - 11, 20, 23)
		Plate.fill(_slots, area.grow(int(is_evolved)), _bundle.colour("accent" if is_evolved else "ink"))
		Plate.fill(_slots, area, _bundle.colour("ink"))
		_bundle.sprite(HordeCard.icon_of(_bundle, _run, card)).draw_centred(_slots, Vector2(x, SLOTS_Y - 2))
		var top := HordeCards.top_rank(card)
		for pip: int in top:
			var colour := _bundle.colour("accent") if pip < ranks[card] else Color(_bundle.colour("muted"), 0.4)
			_slots.draw_rect(Rect2(x - floorf(top * 1.5) + pip * 3, SLOTS_Y + 8, 2, 2), colour)
		x += SLOT
