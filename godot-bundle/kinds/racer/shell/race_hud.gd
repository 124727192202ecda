## The usual HUD, and a dashboard: the hero's place or the clock, the speed and the tank.
class_name RaceHud
extends ArcadeHud

const CELL := Rect2(9, 258, 18, 6)
const KILOMETRES_AN_HOUR := 40.0

var _race: Race
var _nitro: Nitro
var _standing: Caption
var _field: Caption
var _speed: Caption


func _init(bundle: Bundle, play: Play) -> void:
	super(bundle, play)
	_race = Race.running(play.level)
	_nitro = play.level.hero.part(&"nitro")
	_standing = Caption.add(self, bundle, "", Vector2(8, 214), "paper", 2)
	_standing.alignment = 0
	_field = _caption(Vector2(8, 225), 0)
	_speed = _caption(Vector2(8, 241), 0)


func refresh() -> void:
	super()
	var is_timed := _race.aim.won_by() == "clock"
	var seconds := maxi(0, ceili(float(_race.aim.ticks_left()) / Play.TICKS_PER_SECOND))
	_standing.text = "%d:%02d" % [floori(seconds / 60.0), seconds % 60] if is_timed else _ordinal(_race.place)
	_standing.colour_name = "accent" if _race.aim.is_winning() and not (is_timed and seconds > 10) else "paper"
	_field.text = "" if is_timed else "/%d" % (_race.rivals.size() + 1)
	_field.position.x = 11 + _bundle.font.width(_standing.text) * 2
	_speed.text = _bundle.text("speedometer", roundi(_race.drive.pace * KILOMETRES_AN_HOUR))
	_speed.colour_name = "accent" if _race.drive.is_boosting() else "paper"


func _ordinal(place: int) -> String:
	var is_odd := place % 10 in [1, 2, 3] and place % 100 not in [11, 12, 13]
	return _bundle.text("place-ending-%d" % (place % 10) if is_odd else "place", place)


func _draw() -> void:
	super()
	for burst: int in Nitro.BURSTS if _nitro else 0:
		var cell := Rect2(CELL.position + Vector2(burst * (CELL.size.x + 3), 0), CELL.size)
		var share := clampf(_nitro.tank - burst, 0, 1)
		draw_rect(cell.grow(1), _bundle.colour("ink"))
		cell.size.x = floorf(cell.size.x * share)
		draw_rect(cell, _bundle.colour("accent" if share == 1 else "muted"))
