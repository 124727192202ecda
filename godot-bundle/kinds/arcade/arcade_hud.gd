## Hearts, lives and score, with the chain's multiplier and the power-ups that the hero holds.
class_name ArcadeHud
extends Hud

const PERK_SPACING := 20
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


func _draw() -> void:
	super()
	var at := Vector2(16, LOWER_ROW + 10)
	for perk: String in _perks.ends if _perks else {}:
		if _perks.has(perk):
			_bundle.sprite("perk-" + perk).draw_centred(self, at)
			var bar := Rect2(at + Vector2(-PERK_BAR.x / 2, 10), PERK_BAR)
			draw_rect(bar.grow(1), _bundle.colour("ink"))
			bar.size.x = ceilf(bar.size.x * _perks.share_left(perk))
			draw_rect(bar, _bundle.colour("accent"))
			at.x += PERK_SPACING
