## Shows a level from above. A kind may put its own cast view, juice, camera and choice of hint in place of these.
class_name OverheadStage
extends Stage

const HINT_DISTANCE := 110.0

var _level: Level
var _world := Node2D.new()
var _scenery: OverheadScenery
var _cast: CastView
var _particles: Particles
var _juice: Juice
var _hints: Array
var _hint: Caption


func _init(bundle: Bundle, play: Play, sounds: Sounds) -> void:
	_bundle = bundle
	_level = play.level
	_scenery = OverheadScenery.new(bundle, play.level_index)
	_cast = _new_cast()
	_particles = Particles.new(bundle)
	_juice = _new_juice(sounds)
	for layer: Node in [_scenery.below, _cast.behind, _cast, _scenery.above, _particles]:
		_world.add_child(layer)
	for layer: Node in [_world, _scenery]:
		add_child(layer)
	_hints = bundle.game.levels[play.level_index].hints
	_hint = Caption.add(self, bundle, "", Vector2.ZERO)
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
	_world.position = _shake(_juice.shake_ticks) - corner
	_show_hint(_choose_hint() if hinting else {})


func _new_cast() -> CastView:
	return OverheadCast.new(_bundle, _level)


func _new_juice(sounds: Sounds) -> Juice:
	return Juice.new(_bundle, sounds, _cast, _particles)


## Locked to the hero's own pixel, so that neither can jitter.
func _corner() -> Vector2:
	var wanted := _cast.drawn_at(_level.hero).round() - Bundle.VIEW / 2 - Vector2(0, 8)
	return wanted.clamp(Vector2.ZERO, (_level.grid.size() - Bundle.VIEW).max(Vector2.ZERO))


## One of the level's hints, or nothing.
func _choose_hint() -> Dictionary:
	var nearest := {}
	var distance := HINT_DISTANCE
	for hint: Dictionary in _hints:
		var away := _level.hero.position.distance_to(Vector2(hint.x, hint.y))
		if away < distance:
			distance = away
			nearest = hint
	return nearest


func _show_hint(hint: Dictionary) -> void:
	_hint.visible = not hint.is_empty()
	if _hint.visible:
		_hint.text = _bundle.text(hint.teach)
		var margin := Vector2(mini(_bundle.font.width(_hint.text), Caption.WIDEST) / 2.0 + 4, 32)
		_hint.position = (Vector2(hint.x, hint.y - 12) - corner).clamp(margin, Bundle.VIEW - margin).round()


func _on_happened(event: StringName, actor: Actor, points: int) -> void:
	if actor.level == _level:
		_juice.answer(event, actor, points)
