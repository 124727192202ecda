## One card of a level-up or a chest: what it is, what it adds, and the recipe that it is part of.
class_name HordeCard
extends Node2D

const SIZE := Vector2(136, 166)
const MEDALLION := Vector2(0, 44)
const RAYS := 12

var is_lit := false:
	set(value):
		if value != is_lit:
			is_lit = value
			queue_redraw()

var _bundle: Bundle
var _run: HordeRun
var _card: String
## The rank that taking it gives.
var _rank: int


func _init(bundle: Bundle, run: HordeRun, card: String) -> void:
	_bundle = bundle
	_run = run
	_card = card
	_rank = run.arsenal.rank(card) + 1


## The gun is shown as what it fires, where the maker named that.
static func icon_of(bundle: Bundle, run: HordeRun, card: String) -> String:
	var gun := run.level.hero.part(&"autoGun")
	return gun.shot if card == "gun" and bundle.cast_name(gun.shot) != gun.shot else HordeCards.icon(card)


func _is_evolution() -> bool:
	return _rank == HordeCards.EVOLVED


func _tag() -> String:
	if HordeCards.TREATS.has(_card):
		return _bundle.text("tag-treat")
	if _rank == 1:
		return _bundle.text("tag-weapon" if HordeCards.WEAPONS.has(_card) else "tag-boost")
	return _bundle.text("tag-evolution") if _is_evolution() else _bundle.text("tag-rank", _rank)


func _title() -> String:
	if _is_evolution():
		return _bundle.text("evolved-" + _card)
	var icon := icon_of(_bundle, _run, _card)
	return _bundle.text("card-" + _card) if icon == HordeCards.icon(_card) else _bundle.cast_name(icon)


func _about() -> String:
	if _is_evolution():
		return _bundle.text("about-evolved-" + _card)
	if _rank > 1 and HordeCards.WEAPONS.has(_card):
		return _bundle.text("step-" + HordeCards.WEAPONS[_card].steps[_rank - 2])
	return _bundle.text("about-" + _card)


func _draw() -> void:
	var area := Rect2(-SIZE.x / 2, 0, SIZE.x, SIZE.y)
	var ink := _bundle.colour("ink")
	var hue := _hue()
	Plate.fill(self, area.grow(3 if is_lit else 2), ink)
	Plate.fill(self, area.grow(2 if is_lit else 1), _bundle.colour("paper") if is_lit else hue.lerp(ink, 0.35))
	Plate.fill(self, area, ink)
	_draw_picture(Rect2(area.position + Vector2(2, 2), Vector2(SIZE.x - 4, 70)), hue)
	_bundle.write(self, _tag(), Vector2(0, 2), "paper", 0.5)
	var top := HordeCards.top_rank(_card)
	for pip: int in top:
		var at := Vector2(pip * 9 - top * 4.5 + 1, 91).floor()
		var colour := _bundle.colour("paper") if pip == _rank - 1 else (hue if pip < _rank else hue.lerp(ink, 0.75))
		draw_rect(Rect2(at, Vector2(7, 3)), colour)
	_bundle.write(self, _bundle.font.wrap(_title(), int(SIZE.x) - 6)[0], Vector2(0, 74), "accent", 0.5)
	var lines := _bundle.font.wrap(_about(), int(SIZE.x) - 12)
	for index: int in lines.size():
		_bundle.write(self, lines[index], Vector2(0, 112 - lines.size() * 7 + index * 13), "paper", 0.5)
	_draw_recipe(hue)


func _hue() -> Color:
	if _is_evolution() or _run.draft.is_chest or not _bundle.data.tinted:
		return _bundle.colour("accent")
	return Color("4f9dff") if HordeCards.WEAPONS.has(_card) else Color("46c97a")


func _draw_picture(area: Rect2, hue: Color) -> void:
	var ink := _bundle.colour("ink")
	Plate.fill(self, area, hue.lerp(ink, 0.68 if is_lit else 0.8))
	for ray: int in RAYS:
		var fan := PackedVector2Array([MEDALLION])
		for edge: float in [-0.25, 0.25]:
			var way := Vector2.from_angle(TAU * (ray + edge) / RAYS)
			var share := way.abs() / Vector2(area.size.x / 2 - 2, area.end.y - MEDALLION.y)
			fan.append(MEDALLION + way / maxf(share.x, share.y))
		draw_colored_polygon(fan, hue.lerp(ink, 0.52 if is_lit else 0.73))
	Plate.fill(self, Rect2(area.position, Vector2(area.size.x, 15)), hue.lerp(ink, 0.15 if is_lit else 0.45))
	draw_circle(MEDALLION, 23, hue)
	draw_circle(MEDALLION, 22, hue.lerp(ink, 0.35 if is_lit else 0.6))
	_bundle.sprite(icon_of(_bundle, _run, _card)).draw_centred(self, MEDALLION, 0, Vector2(2, 2))


## The weapon at its top rank and its boost make a star. What the hero lacks is dim.
func _draw_recipe(hue: Color) -> void:
	var weapon := _card if HordeCards.WEAPONS.has(_card) else HordeCards.weapon_for(_card)
	var arsenal := _run.arsenal
	if weapon.is_empty() or not (arsenal.rank(weapon) > 0 or arsenal.can_take(weapon)):
		return
	var partner: String = HordeCards.WEAPONS[weapon].partner
	var strip := Rect2(-SIZE.x / 2 + 2, SIZE.y - 34, SIZE.x - 4, 32)
	Plate.fill(self, strip, hue.lerp(_bundle.colour("ink"), 0.84))
	var y := strip.end.y - 11
	_bundle.write(self, _bundle.text("recipe"), Vector2(0, strip.position.y - 2), "muted", 0.5)
	for part: Array in [[weapon, -44], [partner, 6]]:
		var is_held: bool = part[0] == _card or arsenal.rank(part[0]) > 0
		var sheet := _bundle.sprite(icon_of(_bundle, _run, part[0]))
		var feet := Vector2(part[1], y) + sheet.anchor - sheet.size / 2
		sheet.draw(self, feet, 0, Vector2.ONE, Color.WHITE if is_held else Color(1, 1, 1, 0.5))
	_bundle.write(self, "%d  +" % HordeCards.TOP_RANK, Vector2(-33, y - 8), "paper")
	_bundle.write(self, "=", Vector2(23, y - 8), "paper")
	_bundle.sprite("horde-crown").draw_centred(self, Vector2(43, y))
