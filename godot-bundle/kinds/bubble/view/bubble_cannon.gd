## The cannon with its two bubbles, the shot in the air, the aiming guide and the count to the next drop.
class_name BubbleCannon
extends RefCounted

const SPARE := Vector2(274, 245)
const COUNTER := Vector2(338, 231)
const DOT_SPACING := 9.0
const BARREL := 28.0
const RECOIL_TICKS := 8.0

var _bundle: Bundle
var _board: BubbleBoard
var _art: BubbleArt
var _launcher: BubbleLauncher
## The guide is traced again only when this changes.
var _traced_for := []
var _path := PackedVector2Array()
var _cell := -1


func _init(bundle: Bundle, board: BubbleBoard, art: BubbleArt) -> void:
	_bundle = bundle
	_board = board
	_art = art
	_launcher = board.level.hero.part(&"launcher")


func draw_guide(on: CanvasItem, ticks: int) -> void:
	if not _board.is_ready():
		return
	_retrace()
	var reach := _launcher.guide_tiles * Tiles.SIZE
	var along := BARREL + fposmod(ticks * 0.4, DOT_SPACING)
	var passed := 0.0
	var dots := PackedVector2Array()
	for index: int in _path.size() - 1:
		var length := _path[index].distance_to(_path[index + 1])
		while along < minf(passed + length, reach):
			var at := _path[index].move_toward(_path[index + 1], along - passed).round()
			dots.append_array([at - Vector2(1, 0), at + Vector2(1, 0)])
			along += DOT_SPACING
		passed += length
	if not dots.is_empty():
		on.draw_multiline(dots, _bundle.colour("paper"), 2)
	if passed <= reach and _cell >= 0:
		on.draw_arc(_board.centre(_cell), 8, 0, TAU, 16, _bundle.colour("paper"), 1)


func draw(on: CanvasItem, between: float) -> void:
	var way := Hexes.way_of(_launcher.lean)
	var recoil := maxf(0, 1 - (_board.level.ticks - _launcher.fired_at) / RECOIL_TICKS) * 4
	_bundle.sprite("bubble-barrel").draw_turned(on, Hexes.MUZZLE + way * (4 - recoil), 0, way)
	_bundle.sprite("bubble-carriage").draw(on, Vector2(Hexes.MUZZLE.x, Hexes.AREA.end.y))
	if _board.is_won():
		return
	for held: Array in [[_board.loader.loaded, Hexes.MUZZLE], [_board.loader.spare, SPARE]]:
		if held[0] != 0:
			_art.add(held[0], held[1])
	if _board.shot != 0:
		var ahead := between * _launcher.speed / Play.TICKS_PER_SECOND
		_art.add(_board.shot, _board.shot_at.move_toward(_board.ahead[0], ahead))
	_art.draw(on)
	var shield: Shield = _board.level.hero.part(&"shield")
	if shield and _board.level.ticks >= shield.back_at:
		_bundle.sprite("shield-bubble").draw_centred(on, _board.level.hero.centre())
	var left := _board.ceiling.shots_left()
	_bundle.sprite("playfield-beam").draw_centred(on, COUNTER - Vector2(9, 3), Surround.material_of(_bundle))
	_bundle.write(on, _bundle.text("shots-left", left), COUNTER, "accent" if left <= 2 else "paper", 1)


func _retrace() -> void:
	var state := [_launcher.lean, _board.ceiling.drop, _board.cells.duplicate()]
	if state != _traced_for:
		_traced_for = state
		_path = Hexes.trace(_board.surface(), _board.ceiling.drop, _launcher.lean)
		_cell = Hexes.landing(_board.cells, _board.ceiling.drop, _path[-1])
