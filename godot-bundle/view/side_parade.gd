## From the side: the hero runs and leaps for pickups, with a few others behind.
extends Parade

const SPEED := 60.0
const FLOOR := 222.0
const HERO_X := 236.0
const SPACING := 46.0
## The hero leaps once in each of these, along an arc of pickups.
const LAP_SECONDS := 3.2
const LEAP_SECONDS := 0.9
const LEAP_HEIGHT := 36.0
const PICKUPS_A_LAP := 8
const FLYING: Array[String] = ["fly", "swoop", "swim", "haunt"]

var _backdrop: Backdrop
var _grounds: Array[Ground]
var _weather: Array[Weather]


func _init(bundle: Bundle, followers: Array[String]) -> void:
	super(bundle, followers)
	_backdrop = Backdrop.new(bundle)
	_grounds = [Ground.new(bundle, Ground.TITLE), Ground.new(bundle, Ground.TITLE)]
	_weather = Weather.layers(bundle, bundle.data.weather)
	if bundle.cast_with_role("enemy").size() == 1 and "enemy" in followers:
		_followers.push_front(_followers[0])
	_followers = _followers.slice(0, 4)
	for layer: Node in [_backdrop, _weather[0], _grounds[0], _grounds[1], _troupe, _weather[1]]:
		add_child(layer)


func _show_scenery() -> void:
	var across := roundf(_seconds * SPEED)
	_backdrop.look_from(across, 0, _seconds)
	for index: int in _grounds.size():
		var ground := _grounds[index]
		ground.position = Vector2(index * ground.width - fposmod(across, ground.width), Bundle.VIEW.y - ground.height)
	for weather: Weather in _weather:
		weather.look_from(Vector2(across, 0), _seconds)


func _height_at(seconds: float) -> float:
	var flown := minf(fposmod(seconds, LAP_SECONDS) / LEAP_SECONDS, 1)
	return 4 * LEAP_HEIGHT * flown * (1 - flown)


func _draw_troupe() -> void:
	_draw_pickups()
	var x := HERO_X - 14
	for index: int in _followers.size():
		var member: Dictionary = _followers[index]
		var sheet := _bundle.sprite(member.id)
		var room := maxf(SPACING, member.box.width * 1.6)
		x -= room
		var at := Vector2(x + (room - SPACING) / 2 + sin(_seconds * 1.1 + index * 2) * 7, FLOOR)
		if FLYING.any(func(route: String) -> bool: return route in member.components):
			at.y -= 26 + sin(_seconds * 3 + index * 2) * 8
		sheet.draw(_troupe, at, sheet.frame(&"run", _seconds + index * 0.3))
	for member: Dictionary in _bundle.cast_with_role("hero"):
		var hero := _bundle.sprite(member.id)
		var height := _height_at(_seconds)
		var action := &"run" if height == 0 else (&"jump" if _height_at(_seconds + 0.01) > height else &"fall")
		hero.draw(_troupe, Vector2(HERO_X, FLOOR - height), hero.frame(action, _seconds))


## Each pickup hangs where the hero will be at its moment, and is gone once that has come.
func _draw_pickups() -> void:
	if _pickups.is_empty():
		return
	var gap := LAP_SECONDS / PICKUPS_A_LAP
	var first := ceili(_seconds / gap)
	for serial: int in range(first, first + 12):
		if serial % PICKUPS_A_LAP >= 5:
			continue
		var moment := serial * gap
		var sheet := _bundle.sprite(_pickups[serial % _pickups.size()].id)
		var at := Vector2(HERO_X + 12 + (moment - _seconds) * SPEED, FLOOR - 6 - _height_at(moment))
		sheet.draw(_troupe, at, sheet.frame(&"idle", _seconds + serial * 0.2))
