## Shows a whole board at once. Each grid kind gives it a cast view, and its own answers to events.
class_name GridStage
extends Stage

const ANSWERS: Dictionary[StringName, Dictionary] = {
	&"treat-offered": {"sound": "checkpoint", "ring": 20, "says": "treat-offered"},
	&"warped": {"sound": "spring", "ring": 16},
	&"exit-opened": {"sound": "power-up", "sparks": 16, "ring": 40, "says": "exit-open"},
}

var _level: Level
var _world := Node2D.new()
var _scenery: OverheadScenery
var _cast: GridCast
var _gloom: Gloom
var _particles: Particles
var _juice: ArcadeJuice
var _sounds: Sounds


func _init(bundle: Bundle, play: Play, sounds: Sounds) -> void:
	_bundle = bundle
	_level = play.level
	_sounds = sounds
	_scenery = OverheadScenery.new(bundle, play.level_index)
	_cast = _new_cast()
	_gloom = Gloom.new(bundle, _level)
	_particles = Particles.new(bundle)
	_juice = ArcadeJuice.new(bundle, sounds, _particles, _own_answers().merged(ANSWERS))
	for layer: Node in [_scenery.below, _cast.behind, _gloom, _cast.glowing, _cast, _scenery.above, _particles]:
		_world.add_child(layer)
	for layer: Node in [_world, _scenery]:
		add_child(layer)
	corner = Vector2(roundf((_level.grid.size().x - Bundle.VIEW.x) / 2), 1)
	play.happened.connect(_on_happened)


func tick() -> void:
	_cast.tick()
	_particles.tick()
	_juice.tick()


func show_frame(between: float) -> void:
	var view := Rect2(corner, Bundle.VIEW)
	_cast.between = between
	_cast.reduced_motion = reduced_motion
	_cast.show_frame(view)
	_gloom.show_frame(view, _cast)
	_scenery.show_frame(view, (_level.ticks + between) / Play.TICKS_PER_SECOND, reduced_motion)
	_world.position = _shake(_juice.shake_ticks) - corner


func _new_cast() -> GridCast:
	return GridCast.new(_bundle, _level)


func _own_answers() -> Dictionary:
	return {}


func _answer(event: StringName, actor: Actor, points: int) -> void:
	_juice.answer(event, actor, points)
	match event:
		&"hero-hurt":
			_cast.flash(actor)
		&"hero-defeated", &"boss-defeated":
			_particles.tumble(actor, Vector2(-actor.facing * 0.5, -2.8))
		&"collected", &"prize-found":
			_cast.squash(_level.hero, Vector2(1.2, 0.85))
		&"treat-offered":
			_cast.squash(actor, Vector2(0.2, 0.2))


func _on_happened(event: StringName, actor: Actor, points: int) -> void:
	if actor.level == _level:
		_answer(event, actor, points)
