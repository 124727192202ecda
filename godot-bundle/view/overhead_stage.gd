## Shows a level from above.
class_name OverheadStage
extends Stage

const SHAKE: Array[Vector2] = [Vector2(0, 2), Vector2(1, -1), Vector2(-1, 1), Vector2(0, -1)]

var _level: Level
var _world := Node2D.new()
var _scenery: OverheadScenery
var _cast: CastView
var _particles: Particles
var _juice: Juice


func _init(bundle: Bundle, play: Play, sounds: Sounds) -> void:
	_bundle = bundle
	_level = play.level
	_scenery = OverheadScenery.new(bundle, play.level_index)
	_cast = CastView.new(bundle, _level)
	_particles = Particles.new(bundle)
	_juice = Juice.new(bundle, sounds, _cast, _particles)
	for layer: Node in [_scenery.below, _cast.behind, _cast, _scenery.above, _particles]:
		_world.add_child(layer)
	for layer: Node in [_world, _scenery]:
		add_child(layer)
	play.happened.connect(_on_happened)


func tick() -> void:
	_cast.tick()
	_particles.tick()
	_juice.tick(_level)


func show_frame(between: float) -> void:
	_cast.between = between
	corner = _corner()
	var view := Rect2(corner, Bundle.VIEW)
	_cast.show_frame(view)
	_scenery.show_frame(view, (_level.ticks + between) / Play.TICKS_PER_SECOND, reduced_motion)
	_world.position = -corner
	if _juice.shake_ticks > 0 and not reduced_motion:
		_world.position += SHAKE[(_juice.shake_ticks >> 1) % SHAKE.size()]


## Locked to the hero's own pixel, so that neither can jitter.
func _corner() -> Vector2:
	var wanted := _cast.drawn_at(_level.hero).round() - Bundle.VIEW / 2 - Vector2(0, 8)
	return wanted.clamp(Vector2.ZERO, (_level.grid.size() - Bundle.VIEW).max(Vector2.ZERO))


func _on_happened(event: StringName, actor: Actor, points: int) -> void:
	if actor.level == _level:
		_juice.answer(event, actor, points)
