## Hearts, lives and score, with the chain's multiplier and the power-ups that the hero holds.
class_name ArcadeHud
extends Hud

const PERK_SPACING := 20
const PLATE := Rect2(4, 4, 0, 15)
const PERK_BAR := Vector2(14, 2)

var _perks: Perks
var _chain: Chain
var _multiplier: Caption


func _init(bundle: Bundle, play: Play) -> void:
	super(bundle, play)
	# The referee's task says what is being counted.
	_pickup = ""
	_perks = play.level.hero.part(&"perks")
	_chain = Referee.of(play.level).actor.part(&"chain")
	_multiplier = _caption(Vector2(472, 18), 1)
	_multiplier.colour_name = "accent"


func refresh() -> void:
	super()
	_multiplier.text = "×%d" % _chain.multiplier() if _chain and _chain.multiplier() > 1 else ""


## Where the hearts and lives end, or 0 if none are shown.
func _left_end() -> float:
	if _lives.text:
		return _lives.position.x + _bundle.font.width(_lives.text)
	if _hearts.text:
		return _hearts.position.x + _bundle.font.width(_hearts.text)
	return _hearts_shown() * 12 + 8 if _health else 0


## Scenery is too busy to read figures against.
func _draw_plates() -> void:
	var ink := _bundle.colour("ink")
	if _left_end() > 0:
		Plate.fill(self, PLATE.grow_side(SIDE_RIGHT, _left_end()), ink)
	for figure: Caption in [_score, _multiplier]:
		if figure.text:
			var width := _bundle.font.width(figure.text) + 8
			Plate.fill(self, Rect2(figure.position.x + 4 - width, figure.position.y, width, PLATE.size.y), ink)


func _draw() -> void:
	_draw_plates()
	super()
	var at := Vector2(16, LOWER_ROW + 10)
	for perk: String in _perks.ends if _perks else {}:
		if _perks.has(perk):
			_bundle.sprite("perk-" + perk).draw_centred(self, at)
			var bar := Rect2(at + Vector2(-PERK_BAR.x / 2, 10), PERK_BAR)
			Plate.gauge(self, _bundle, bar, _perks.share_left(perk))
			at.x += PERK_SPACING
