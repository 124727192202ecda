## Shows a tower-defense map, which is one screen.
extends Stage

const ANSWERS := {
	&"built": {"sound": "dig", "dust": 12, "ring": 18},
	&"upgraded": {"sound": "power-up", "sparks": 16, "ring": 24},
	&"sold": {"sound": "coins", "dust": 10},
	&"cleared": {"sound": "chop", "dust": 14},
	&"too-dear": {"sound": "land", "pitch": 0.7, "says": "too-dear"},
	&"card-lit": {"sound": "select"},
	&"called-early": {"sound": "coins"},
	&"wave-began": {"sound": "checkpoint"},
	&"boss-came": {"sound": "explosion", "pitch": 0.6, "shake": 16},
	&"quaked": {"sound": "crumble", "pitch": 0.7, "dust": 16, "ring": 48, "shake": 14},
	&"fired-rapid": {"sound": "step", "pitch": 1.6},
	&"fired-long": {"sound": "shoot", "pitch": 0.8},
	&"fired-splash": {"sound": "land"},
	&"burst": {"sound": "stomp", "pitch": 0.7},
	&"enemy-defeated": {"sound": "hit", "sparks": 4},
	&"level-won": {"sound": "level-won"},
}
## These pay coins, which are shown in place of their score.
const PAYING: Array[StringName] = [&"enemy-defeated", &"boss-defeated", &"collected", &"sold", &"called-early"]

var _level: Level
var _world := Node2D.new()
var _scenery: OverheadScenery
var _marks: DefenceMarks
var _figures: DefenceFigures
var _shots: DefenceShots
var _particles: Particles
var _juice: ArcadeJuice


func _init(bundle: Bundle, play: Play, sounds: Sounds) -> void:
	_bundle = bundle
	_level = play.level
	_scenery = OverheadScenery.new(bundle, play.level_index)
	_marks = DefenceMarks.new(bundle, _level)
	_figures = DefenceFigures.new(bundle, _level)
	_shots = DefenceShots.new(bundle, _level)
	_particles = Particles.new(bundle)
	_juice = ArcadeJuice.new(bundle, sounds, _particles, ANSWERS)
	for layer: Node in [
		_scenery.below, DefenceKerb.new(bundle, _level.grid), _marks, _figures, _scenery.above, _shots, _particles
	]:
		_world.add_child(layer)
	for layer: Node in [_world, _scenery]:
		add_child(layer)
	play.happened.connect(_on_happened)


func tick() -> void:
	_particles.tick()
	_juice.tick()


func show_frame(between: float) -> void:
	_scenery.show_frame(
		Rect2(Vector2.ZERO, Bundle.VIEW), (_level.ticks + between) / Play.TICKS_PER_SECOND, reduced_motion
	)
	_world.position = _shake(_juice.shake_ticks)
	_marks.is_still = reduced_motion
	_figures.is_still = reduced_motion
	_figures.between = between
	for layer: Node2D in [_marks, _figures, _shots]:
		layer.queue_redraw()


func _on_happened(event: StringName, actor: Actor, _points: int) -> void:
	if actor.level != _level:
		return
	var at := _level.event_place
	_juice.answer(event, actor, 0)
	_figures.answer(event, at)
	_shots.answer(event, at)
	if event in PAYING and _level.event_item.to_int() > 0:
		_particles.words(at.max(Vector2(14, 40)), "+" + _level.event_item, "accent", 32)
	elif event == &"hero-hurt":
		_particles.words(at - Vector2(0, 16), "-" + _level.event_item)
	elif event == &"level-won":
		_particles.sparks(_level.judge.actor.centre(), 40, 4.5, 0.03)
