## The place rushing by behind a flying hero, sideways or upward. It fills the view.
class_name FlightScenery
extends Node2D

## How high each level in turn flies past a backdrop. Even the lowest leaves the ground out of sight.
const ALTITUDES: Array[float] = [150.0, 210.0, 135.0]
## How much of the flight's speed these pass at. A backdrop's layers have shares of their own, of about a half at most.
const BACKDROP_SPEED := 2.0
const LAND_SPEED := 0.45
const STAR_SPEED := 0.1
## Each level starts this much further on.
const LEVEL_LENGTH := 2900.0
## No drifter is larger.
const MARGIN := 96.0

## How long the level's light takes to turn from its first to its last.
var light_seconds := 70.0

var _bundle: Bundle
var _level_index: int
var _upward: bool
var _backdrop: Backdrop
var _land: OverheadGround
var _air := Node2D.new()
var _weathers: Array[Weather]
var _flown := 0.0


func _init(bundle: Bundle, level_index: int) -> void:
	_bundle = bundle
	_level_index = level_index
	_upward = bundle.data.upward
	if bundle.data.has("overhead"):
		_land = OverheadGround.new(bundle, posmod(level_index, maxi(1, bundle.data.overhead.maps.size())), true)
		add_child(_land)
	# In space, every other level skims a moon.
	elif not _upward and (not bundle.data.has("stars") or level_index % 2 == 1):
		_backdrop = Backdrop.new(bundle)
		add_child(_backdrop)
	_weathers = Weather.layers(bundle, bundle.data.weather)
	for layer: Node in [_air, _weathers[0], _weathers[1]]:
		add_child(layer)
	_air.draw.connect(_draw_air)
	show_frame(0, 0, true)


## `flown` is the distance so far, in pixels of the nearest layer.
func show_frame(flown: float, seconds: float, reduced_motion: bool) -> void:
	_flown = flown + _level_index * LEVEL_LENGTH
	modulate = Daylight.tint(_bundle, _level_index, seconds / light_seconds)
	if _backdrop:
		var altitude := ALTITUDES[_level_index % ALTITUDES.size()]
		_backdrop.look_from(_flown * BACKDROP_SPEED, altitude, 0.0 if reduced_motion else seconds)
	if _land:
		_land.scroll_to(_camera(LAND_SPEED))
	_air.queue_redraw()
	for weather: Weather in _weathers:
		weather.visible = not reduced_motion
		weather.look_from(_camera(1), seconds)


func _camera(speed: float) -> Vector2:
	return (Vector2.UP if _upward else Vector2.RIGHT) * roundf(_flown * speed)


func _draw_air() -> void:
	var strata: Array = _bundle.data.strata
	if _backdrop:
		# A backdrop has a sky of its own, so only the nearest drifters pass before it, and none when flying low.
		strata = strata.slice(-1) if _level_index % ALTITUDES.size() == 1 else []
	elif not _land:
		Wallpaper.cover(
			_air, _bundle.texture(_bundle.data.stars), Rect2(Vector2.ZERO, Bundle.VIEW), -_camera(STAR_SPEED)
		)
	for stratum: Dictionary in strata:
		_draw_stratum(stratum)


## Each drifter's place is worked out from its number, so there is nothing to keep.
func _draw_stratum(stratum: Dictionary) -> void:
	var passed := roundf(_flown * stratum.speed)
	var length := Bundle.VIEW.y if _upward else Bundle.VIEW.x
	var spacing: float = stratum.spacing * length / Bundle.VIEW.y
	for serial: int in range(floori((passed - MARGIN) / spacing), ceili((passed + length + MARGIN) / spacing)):
		var texture := _bundle.texture(stratum.pictures[posmod(serial, maxi(1, stratum.pictures.size()))])
		var along := (serial + 0.5) * spacing - passed
		# The golden ratio spreads them evenly without a pattern that shows.
		var aside := fposmod(serial * 0.618 + stratum.speed + _bundle.game.seed * 0.37, 1)
		var middle := (
			Vector2(aside * Bundle.VIEW.x, length - along) if _upward else Vector2(along, aside * Bundle.VIEW.y)
		)
		_air.draw_texture(texture, (middle - texture.get_size() / 2).round())
