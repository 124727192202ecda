## Shows a level from the side.
class_name SideStage
extends Stage

const HINT_DISTANCE := 110.0

var camera: FollowCamera

var _level: Level
var _backdrop: Backdrop
var _weathers: Array[Weather]
var _world := Node2D.new()
var _ground: Node2D
var _tiles: TileView
var _gloom: Gloom
var _level_index := 0
var _cast: CastView
var _particles: Particles
var _juice: Juice
var _hints: Array
var _hint: Caption


func _init(bundle: Bundle, play: Play, sounds: Sounds) -> void:
	_bundle = bundle
	_level = play.level
	camera = FollowCamera.new(_level)
	_backdrop = Backdrop.new(bundle)
	_weathers = Weather.layers(bundle, bundle.data.weather)
	_cast = _make_cast()
	_particles = Particles.new(bundle)
	_juice = Juice.new(bundle, sounds, _cast, _particles)
	for layer: Node in [_backdrop, _weathers[0], _world, _weathers[1]]:
		add_child(layer)
	_ground = bundle.scenery(play.level_index)
	if not _ground:
		_ground = Ground.new(bundle, play.level_index)
	_tiles = TileView.new(bundle, _level)
	_gloom = Gloom.new(bundle, _level)
	_level_index = play.level_index
	for layer: Node in [_cast.behind, _ground, _tiles, _cast, _tiles.water, _gloom]:
		_world.add_child(layer)
	_hints = bundle.game.levels[play.level_index].hints
	_hint = Caption.add(_world, bundle, "", Vector2.ZERO)
	_world.add_child(_particles)
	play.happened.connect(_on_happened)


func snapshot() -> Dictionary:
	return Snapshot.take(camera)


func restore(state: Dictionary) -> void:
	Snapshot.put(camera, state)
	camera.tick()


func tick() -> void:
	camera.tick()
	_cast.tick()
	_particles.tick()
	_juice.tick(_level)


func show_frame(between: float) -> void:
	_cast.between = between
	corner = camera.corner(_cast.drawn_at(_level.hero).x, between)
	var view := Rect2(corner, Bundle.VIEW)
	_cast.show_frame(view)
	if _ground is Ground:
		_ground.show_frame(view)
	_tiles.show_frame(view)
	_gloom.show_frame(view, _cast)
	_backdrop.modulate = Daylight.tint(_bundle, _level_index, corner.x / _level.grid.size().x)
	_ground.modulate = _backdrop.modulate.lerp(Color.WHITE, 0.35)
	_world.position = _shake(_juice.shake_ticks) - corner
	var seconds := (_level.ticks + between) / Play.TICKS_PER_SECOND
	_backdrop.look_from(corner.x, _level.grid.size().y - Bundle.VIEW.y - corner.y, 0.0 if reduced_motion else seconds)
	for weather: Weather in _weathers:
		weather.visible = not reduced_motion
		weather.look_from(corner, seconds)
	_show_nearest_hint()


func _make_cast() -> CastView:
	return CastView.new(_bundle, _level)


func _show_nearest_hint() -> void:
	var nearest := {}
	var distance := HINT_DISTANCE
	for hint: Dictionary in _hints:
		var away := absf(hint.x - _level.hero.position.x)
		if away < distance:
			distance = away
			nearest = hint
	_hint.visible = hinting and not nearest.is_empty()
	if _hint.visible:
		_hint.text = _bundle.text(nearest.teach)
		# Kept whole where the view stops short of it, as in an arena.
		var margin := mini(_bundle.font.width(_hint.text), Caption.WIDEST) / 2.0 + 4
		var x := clampf(nearest.x, corner.x + margin, corner.x + Bundle.VIEW.x - margin)
		_hint.position = Vector2(roundf(x), nearest.y - 12)


func _on_happened(event: StringName, actor: Actor, points: int) -> void:
	if actor.level != _level:
		return
	if event == &"returned":
		camera.snap()
	_juice.answer(event, actor, points)
