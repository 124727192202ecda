## Shows a framed board standing in the scenery of its place. A kind extends it to draw its pieces.
class_name PlayfieldStage
extends Stage

const ANSWERS: Dictionary[StringName, Dictionary] = {
	&"intruded": {"sound": "dash", "dust": 8},
	&"enemy-hurt": {"sound": "hit", "sparks": 6},
	&"boss-hurt": {"sound": "hit", "sparks": 8},
	&"banked": {"sound": "step"},
	&"freed": {"sound": "checkpoint", "sparks": 20, "ring": 30, "says": "thanks"},
	&"board-cleared": {"ring": 60},
}
const HEAP_TICKS := 40

var _level: Level
var _level_index: int
var _backdrop: Backdrop
var _weather: Weather
var _ground: Node2D
var _world := Node2D.new()
var _pieces := Node2D.new()
var _above := Node2D.new()
var _onlookers: Onlookers
var _flyers: Flyers
var _particles: Particles
var _sounds: Sounds
var _juice: ArcadeJuice
var _between := 1.0


## The board is shaded down to `shade_to`. `answers` are the kind's own, for `ArcadeJuice`.
func _init(bundle: Bundle, play: Play, sounds: Sounds, shade_to: float, answers: Dictionary) -> void:
	_bundle = bundle
	_level = play.level
	_level_index = play.level_index
	_sounds = sounds
	_backdrop = Backdrop.new(bundle)
	_weather = Weather.new(bundle, bundle.data.weather, false)
	_ground = bundle.scenery(_level_index)
	if not _ground:
		_ground = Ground.new(bundle, _level_index)
	_onlookers = Onlookers.new(bundle, _level)
	_flyers = Flyers.new(bundle)
	_particles = Particles.new(bundle)
	_juice = ArcadeJuice.new(bundle, sounds, _particles, answers.merged(ANSWERS))
	var surround := Surround.new(bundle, _level.judge.area(), shade_to)
	for layer: Node in [_backdrop, _weather, _world]:
		add_child(layer)
	for layer: Node in [_ground, surround, _pieces, surround.front, _onlookers, _above, _particles]:
		_world.add_child(layer)
	_pieces.draw.connect(_draw_pieces)
	_above.draw.connect(_draw_above)
	play.happened.connect(_on_happened)


func tick() -> void:
	_flyers.tick()
	_particles.tick()
	_juice.tick()


func show_frame(between: float) -> void:
	_between = between
	_onlookers.between = between
	_onlookers.reduced_motion = reduced_motion
	var seconds := 0.0 if reduced_motion else (_level.ticks + between) / Play.TICKS_PER_SECOND
	_backdrop.modulate = Daylight.tint(_bundle, _level_index, Referee.of(_level).progress())
	_ground.modulate = _backdrop.modulate.lerp(Color.WHITE, 0.35)
	# Each level looks out on another stretch of the place.
	_backdrop.look_from(_level_index * 530, 0, seconds)
	_weather.visible = not reduced_motion
	_weather.look_from(Vector2.ZERO, seconds)
	_world.position = _shake(_juice.shake_ticks)
	for layer: Node2D in [_pieces, _onlookers, _above]:
		layer.queue_redraw()


## What lies on the board, under the frame and the cast.
func _draw_pieces() -> void:
	pass


func _draw_above() -> void:
	_flyers.draw(_above)


func _on_happened(event: StringName, actor: Actor, points: int) -> void:
	if actor.level == _level:
		_answer(event, actor, points)


func _answer(event: StringName, actor: Actor, points: int) -> void:
	_juice.answer(event, actor, points)
	if event == &"boss-hurt":
		_onlookers.flash_boss()
	elif event == &"boss-defeated":
		_particles.tumble(actor, Vector2(0.4, -3))


## Sends what was just collected to the heap.
func _heap_up(wait := 0) -> void:
	var flyer := _flyers.add([[_level.event_item, 0]], _level.event_place, HEAP_TICKS).after(wait, true)
	flyer.thrown(Vector2(0, -4), 0.12).goal = _onlookers.heap_top()
	flyer.then = _onlookers.add_to_heap.bind(_level.event_item)
