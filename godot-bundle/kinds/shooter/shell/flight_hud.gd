## The usual HUD, with bombs under the hearts and the chain under the score.
class_name FlightHud
extends Hud

const CHAIN_BAR := Rect2(424, 34, 48, 2)

var _sortie: Sortie
var _nova: Nova
var _chain: Caption
var _multiplier: Caption


func _init(bundle: Bundle, play: Play) -> void:
	super(bundle, play)
	_sortie = Sortie.of(play.level)
	_nova = play.level.hero.part(&"nova")
	for wave: Wave in _sortie.waves:
		if wave.breed.event == &"collected" and not _pickup:
			_pickup = wave.member
	_chain = _caption(Vector2(472, 18), 1)
	_multiplier = _caption(Vector2(424, 4), 1)
	_multiplier.colour_name = "accent"


func refresh() -> void:
	super()
	var chain := _sortie.chain
	_collected.text = str(_play.level.count(&"collected")) if _pickup else ""
	_collected.colour_name = "paper"
	_chain.text = _bundle.text("chain-links", chain.links) if chain.links > 2 else ""
	_multiplier.text = "×%d" % chain.multiplier() if chain.multiplier() > 1 else ""


func _draw() -> void:
	super()
	for index: int in _nova.left if _nova else 0:
		var at := Vector2((58 if _pickup else 14) + index * 11, LOWER_ROW + 6)
		_bundle.sprite("thrown-bomb").draw_centred(self, at)
	var chain := _sortie.chain
	if chain.links > 2:
		var share := clampf(float(chain.ends_at - _play.level.ticks) / chain.hold_ticks, 0, 1)
		draw_rect(CHAIN_BAR.grow(1), _bundle.colour("ink"))
		draw_rect(CHAIN_BAR.grow_side(SIDE_LEFT, -roundf(CHAIN_BAR.size.x * (1 - share))), _bundle.colour("accent"))
