## On the first track: the hero holds off the field, or drives a lap of honour with a friend.
extends Parade

const SPEED := 170.0
const ROAD_Y := 186.0
## Where each follower is across the view, and its lane.
const FIELD: Array[Vector2] = [Vector2(206, -0.62), Vector2(150, 0.2), Vector2(92, -0.3), Vector2(226, 0.72)]

var _world := Node2D.new()
var _play: Play
var _scenery: TrackScenery
var _circuit: Circuit
var _racers: Racers
var _weather: Weather
var _left := 0.0


func _init(bundle: Bundle, followers: Array[String]) -> void:
	super(bundle, followers)
	_play = bundle.new_play()
	_play.start(0)
	_circuit = Circuit.of(_play.level)
	_scenery = TrackScenery.new(bundle, Race.running(_play.level), 0)
	_racers = Racers.new(bundle, _troupe)
	_weather = Weather.new(bundle, bundle.data.weather, true)
	for layer: Node in [_scenery, _troupe, _scenery.road.front]:
		_world.add_child(layer)
	for layer: Node in [_play, _world, _weather]:
		add_child(layer)
	_show_scenery()


func _show_scenery() -> void:
	_left = roundf(_seconds * SPEED) + 720
	var corner := Vector2(_left, roundf(_circuit.section(_left + 230).x - ROAD_Y))
	_world.position = -corner
	_scenery.show_frame(Rect2(corner, Bundle.VIEW), _seconds)
	_weather.look_from(corner, _seconds)


func _draw_troupe() -> void:
	var field: Array[Racers.Showing] = []
	var rivals := _followers.filter(
		func(member: Dictionary) -> bool: return member.components.get("motorist", {}).get("races", true)
	)
	for index: int in mini(FIELD.size(), rivals.size() * 2 - int(rivals.size() == 1)) if rivals else 0:
		var member: Dictionary = rivals[index % rivals.size()]
		if index < rivals.size() or member.role == "enemy":
			field.append(_showing(member, FIELD[index], index + 1))
	for hero: Dictionary in _bundle.cast_with_role("hero"):
		field.append(_showing(hero, Vector2(304, -0.05), 0))
		field[-1].is_boosting = true
	field.sort_custom(func(one: Racers.Showing, other: Racers.Showing) -> bool: return one.feet.y < other.feet.y)
	for shown: Racers.Showing in field:
		_racers.draw_shadow(shown.feet, 14)
		Sightings.about(shown.cast)
		_racers.draw(shown)
	Sightings.about("")


func _showing(member: Dictionary, spot: Vector2, serial: int) -> Racers.Showing:
	var shown := Racers.Showing.new()
	var along := _left + spot.x + sin(_seconds * 0.9 + serial * 2) * 14
	shown.cast = member.id
	shown.serial = serial
	shown.seconds = _seconds + serial * 0.13
	shown.feet = Vector2(along, _circuit.y_of(along, spot.y + sin(_seconds * 1.3 + serial) * 0.1))
	shown.tilt = snappedf(_circuit.slope(along) * 0.6, 0.05)
	return shown
