## Shows a race: the road runs from left to right, and the view looks well ahead along it.
extends Stage

## The hero's place across the view: on the grid, at speed, and in a boost.
const GRID_X := 150.0
const CRUISING_X := 104.0
const BOOSTING_X := 132.0
const ROAD_Y := 142.0
const KEPT_LIGHT := 0.35
const ANSWERS: Dictionary[StringName, Dictionary] = {
	&"light-lit": {"sound": "select", "pitch": 0.7},
	&"race-began": {"sound": "confirm", "pitch": 1.3, "dust": 8},
	&"boosted": {"sound": "dash", "sparks": 8},
	&"burst": {"sound": "dash", "pitch": 0.75, "ring": 20, "shake": 6},
	&"tank-filled": {"sound": "select", "pitch": 1.5},
	&"leapt": {"sound": "spring"},
	&"landed": {"sound": "land", "dust": 8, "shake": 4},
	&"skidded": {"sound": "splash", "dust": 6},
	&"scraped": {"sound": "chop", "pitch": 1.4},
	&"bumped": {"sound": "stomp", "sparks": 7, "shake": 4},
	&"smashed": {"sound": "crumble", "dust": 8},
	&"shot": {"sound": "shoot"},
	&"near-miss": {"sound": "sword", "sparks": 5, "says": "near-miss"},
	&"overtook": {"sound": "star", "pitch": 0.85, "sparks": 8},
	&"lap-done": {"sound": "checkpoint", "sparks": 16},
	&"line-crossed": {"ring": 40},
}

var _play: Play
var _race: Race
var _world := Node2D.new()
var _scenery: TrackScenery
var _marks: SpeedMarks
var _field: FieldView
var _particles: RaceParticles
var _weathers: Array[Weather]
var _juice: ArcadeJuice
var _hero_x := GRID_X


func _init(bundle: Bundle, play: Play, sounds: Sounds) -> void:
	_bundle = bundle
	_play = play
	_race = Race.running(play.level)
	_scenery = TrackScenery.new(bundle, _race, play.level_index)
	_marks = SpeedMarks.new(bundle, _race.drive)
	_field = FieldView.new(bundle, _race)
	_particles = RaceParticles.new(bundle, _race)
	_weathers = Weather.layers(bundle, bundle.data.weather)
	_juice = ArcadeJuice.new(bundle, sounds, _particles, ANSWERS)
	for layer: Node in [_scenery, _marks, _field, _scenery.road.front, _particles]:
		_world.add_child(layer)
	for layer: Node in [_world, _marks.air, _weathers[0], _weathers[1]]:
		add_child(layer)
	play.happened.connect(_on_happened)


func snapshot() -> Dictionary:
	return {"hero_x": _hero_x}


func restore(state: Dictionary) -> void:
	_hero_x = state.get("hero_x", _hero_x)


func tick() -> void:
	var drive := _race.drive
	var wanted := BOOSTING_X if drive.is_boosting() and not reduced_motion else CRUISING_X
	_hero_x = lerpf(_hero_x, wanted if _race.is_under_way() else GRID_X, 0.04)
	_juice.tick()
	_particles.tick()
	if _play.frozen_ticks > 0 or drive.actor.gone or drive.pace == 0:
		return
	_marks.tick()
	var ticks := _play.level.ticks
	if drive.is_scraping and ticks % 4 == 0:
		_particles.sparks(drive.at - Vector2(4, 3), 3)
	elif not drive.is_airborne() and ticks % (2 if drive.is_off_road() else 9) == 0:
		_particles.dust(drive.at - Vector2(14, 1), 1, Vector2(-drive.pace * 0.7, 0))


func show_frame(between: float) -> void:
	var lag := 1 - between if _play.frozen_ticks == 0 else 0.0
	var hero := _field.hero_at(lag)
	var circuit := _race.circuit
	var middle := (circuit.section(hero.x + 10).x + circuit.section(hero.x + 170).x) / 2
	var top := clampf(middle - ROAD_Y, hero.y - Bundle.VIEW.y + 20, hero.y - 52)
	var view := Rect2(Vector2(roundf(hero.x) - roundf(_hero_x), roundf(top)), Bundle.VIEW)
	var seconds := (_play.level.ticks - lag) / Play.TICKS_PER_SECOND
	corner = view.position - Vector2(_race.drive.at.x - fposmod(_race.drive.at.x, circuit.lap), 0)
	_world.position = _shake(_juice.shake_ticks) - view.position
	_scenery.show_frame(view.grow(2), 0.0 if reduced_motion else seconds)
	_scenery.modulate = Daylight.tint(_bundle, _play.level_index, _race.progress()).lerp(Color.WHITE, KEPT_LIGHT)
	_scenery.road.front.modulate = _scenery.modulate
	_field.show_frame(view, lag)
	_particles.position.x = roundf(hero.x)
	_marks.show_frame(hero - view.position, hero.x)
	_marks.air.visible = not reduced_motion
	for weather: Weather in _weathers:
		weather.visible = not reduced_motion
		weather.look_from(view.position, seconds)


func _on_happened(event: StringName, actor: Actor, points: int) -> void:
	if actor.level != _race.level:
		return
	if event == &"smashed":
		_particles.toss(actor.level.event_item, actor.level.event_place)
	# A trail's scores would pile up over the hero, and hide the road.
	_juice.answer(event, actor, 0 if event == &"collected" else points)
