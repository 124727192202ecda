## The light of the hour, and all that is drawn over it: lit windows, lamps, fireflies, smoke and weather.
class_name FarmSky
extends Node2D

const NIGHT := Color(0.3, 0.38, 0.78)
## The light at each of these hours. Between them it blends.
const LIGHTS: Dictionary[float, Color] = {
	6.0: Color(1.0, 0.94, 0.9),
	8.0: Color.WHITE,
	15.5: Color.WHITE,
	17.5: Color(1.0, 0.84, 0.62),
	18.8: Color(0.82, 0.62, 0.72),
	20.0: NIGHT,
}
## Sand and autumn grass have no blue of their own, and would only turn grey.
const MOONLIGHT := Color(0.1, 0.14, 0.5, 0.3)
const OVERCAST := Color(0.78, 0.83, 0.92)
const LAMPS_HOUR := 18.4
const CHIMNEY := Vector2(22, -78)
const FIREFLIES := 26
const DROPS := 70

## Lamplight on the ground, which the stage puts under all that stands on it.
var pools := Node2D.new()

var _pictures: FarmPictures
var _bundle: Bundle
var _farm: Farm
var _hero := Vector2.ZERO
var _is_moving := true
var _weather: Array[Weather] = []
var _weather_of := ""
var _chequer: Texture2D


func _init(pictures: FarmPictures) -> void:
	_pictures = pictures
	_bundle = pictures.bundle
	_farm = pictures.farm
	pools.draw.connect(_draw_pools)
	texture_repeat = TEXTURE_REPEAT_ENABLED
	var image := Image.create_empty(2, 2, false, Image.FORMAT_RGBA8)
	image.set_pixel(0, 0, _bundle.colour("ink"))
	_chequer = ImageTexture.create_from_image(image)


## A palette with fixed colours cannot be tinted, and is dithered darker instead.
func light() -> Color:
	if not _bundle.data.tinted:
		return Color.WHITE
	var hours := LIGHTS.keys()
	var hour := clampf(_farm.calendar.hour(), hours[0], hours[-1])
	var next := maxi(1, hours.bsearch(hour))
	var outside := LIGHTS[hours[next - 1]].lerp(LIGHTS[hours[next]], inverse_lerp(hours[next - 1], hours[next], hour))
	if _pictures.is_indoors:
		return outside.lerp(Color(1, 0.95, 0.85), 0.75)
	return outside * OVERCAST if _farm.calendar.is_wet else outside


func show_frame(hero: Vector2, reduced_motion: bool) -> void:
	_hero = hero
	_is_moving = not reduced_motion
	visible = not _pictures.is_indoors
	if _weather_of != _pictures.season().name:
		_change_weather()
	for weather: Weather in _weather:
		weather.visible = _is_moving
		weather.position = _pictures.view.position
		weather.modulate = light()
		weather.look_from(_pictures.view.position, _pictures.seconds)
	pools.queue_redraw()
	queue_redraw()


func _change_weather() -> void:
	for weather: Weather in _weather:
		weather.queue_free()
	var season := _pictures.season()
	_weather_of = season.name
	_weather = Weather.layers(_bundle, season.weather)
	for weather: Weather in _weather:
		add_child(weather)


func _draw() -> void:
	var house := _farm.ledger.actor.position
	var dark := _darkness()
	if _is_moving:
		_draw_smoke(house + CHIMNEY)
	if dark > 0:
		_draw_night(house, dark)
	if _farm.calendar.is_wet and _is_moving:
		_draw_rain()


func _darkness() -> float:
	return clampf(inverse_lerp(LAMPS_HOUR, 20, _farm.calendar.hour()), 0, 1)


func _lamps() -> Array:
	var lamps := _farm.level.actors.filter(func(actor: Actor) -> bool: return actor.cast == "lamp")
	return lamps.map(func(lamp: Actor) -> Vector2: return lamp.position)


func _draw_pools() -> void:
	if _darkness() > 0 and _bundle.data.tinted and not _pictures.is_indoors:
		pools.draw_rect(_pictures.view, Color(MOONLIGHT, MOONLIGHT.a * _darkness()))
		for at: Vector2 in _lamps() + [_farm.ledger.actor.position + Vector2(0, 8), _hero]:
			_pictures.prop("glow").draw(pools, at - Vector2(0, 3), 0, Vector2.ONE, Color(1, 1, 1, _darkness()))


func _draw_smoke(chimney: Vector2) -> void:
	for puff: int in 4:
		var age := fposmod(_pictures.seconds * 0.3 + puff * 0.25, 1)
		var at := (chimney + Vector2(age * age * 14 + sin(age * 7 + puff) * 2, -age * 26)).round()
		var radius := roundf(1 + sin(age * PI) * 2.4)
		var colour := Color(_bundle.colour("paper") * light(), 0.7 if _bundle.data.tinted else 1.0)
		Plate.fill(self, Rect2(at, Vector2.ZERO).grow(maxf(2, radius)), colour)


func _draw_night(house: Vector2, dark: float) -> void:
	if not _bundle.data.tinted and dark > 0.5:
		draw_texture_rect(_chequer, _pictures.view, true)
	for lamp: Vector2 in _lamps():
		_pictures.prop("lamp").draw(self, lamp, 1)
	if not _pictures.prop("house").area_at(house).has_point(_hero - Vector2(0, 4)) or _hero.y > house.y:
		_pictures.prop("windows").draw(self, house)
	if _pictures.season().name != "winter":
		_draw_fireflies(dark)


func _draw_fireflies(dark: float) -> void:
	var scatter := RandomNumberGenerator.new()
	scatter.seed = 1
	for _index: int in roundi(FIREFLIES * dark):
		var phase := _pictures.seconds * scatter.randf_range(0.4, 0.9) + scatter.randf() * TAU
		var home := (
			Vector2(scatter.randf(), scatter.randf()) * Bundle.VIEW + Vector2(sin(phase) * 14, cos(phase * 1.7) * 8)
		)
		var at := (_pictures.view.position + (home - _pictures.view.position).posmodv(Bundle.VIEW)).round()
		if sin(phase * 2.3) > -0.4:
			if _bundle.data.tinted:
				draw_rect(Rect2(at - Vector2.ONE, Vector2(4, 4)), Color(_bundle.colour("accent"), 0.3))
			draw_rect(Rect2(at, Vector2(2, 2)), _bundle.colour("accent"))


func _draw_rain() -> void:
	var scatter := RandomNumberGenerator.new()
	scatter.seed = 2
	var is_snow: bool = _pictures.season().name == "winter"
	var fall := Vector2(-14, 34) if is_snow else Vector2(-40, 260)
	var colour := Color(_bundle.colour("paper"), 0.5 if _bundle.data.tinted and not is_snow else 1.0)
	for _index: int in DROPS:
		var home := Vector2(scatter.randf(), scatter.randf()) * Bundle.VIEW
		home += fall * _pictures.seconds * scatter.randf_range(0.8, 1.2)
		var at := (_pictures.view.position + (home - _pictures.view.position).posmodv(Bundle.VIEW)).round()
		draw_rect(Rect2(at, Vector2(2, 2) if is_snow else Vector2(1, 6)), colour)
