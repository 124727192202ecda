## Shows a shooter's stage: one screen, with the place rushing by behind it.
extends Stage

const HINT_SECONDS := 4.2
## Pixels a tick, for the nearest layer of scenery.
const CRUISE := 1.6
const FULL_SPEED := 7.0

var _play: Play
var _level: Level
var _sortie: Sortie
var _scenery: FlightScenery
var _world := Node2D.new()
var _traffic: TrafficView
var _leads: LeadsView
var _shots: CrowdView
var _blasts: Blasts
var _particles: Particles
var _juice: FlightJuice
var _hints: Array
var _hint: Caption
var _flown := 0.0
var _speed := FULL_SPEED


func _init(bundle: Bundle, play: Play, sounds: Sounds) -> void:
	_bundle = bundle
	_play = play
	_level = play.level
	_sortie = Sortie.of(_level)
	_scenery = FlightScenery.new(bundle, play.level_index)
	_traffic = TrafficView.new(bundle, _level)
	_leads = LeadsView.new(bundle, play)
	_shots = CrowdView.new(bundle, _level)
	_blasts = Blasts.new(bundle)
	_particles = Particles.new(bundle)
	_juice = FlightJuice.new(bundle, sounds, _level, _leads, _particles, _blasts)
	for layer: Node in [_traffic, _leads, _blasts, _particles, _leads.dot, _shots]:
		_world.add_child(layer)
	for layer: Node in [_scenery, _world]:
		add_child(layer)
	_hints = bundle.game.levels[play.level_index].hints
	_hint = Caption.add(self, bundle, "", Vector2.ZERO)
	play.happened.connect(_on_happened)


func snapshot() -> Dictionary:
	return {"flown": _flown, "speed": _speed}


func restore(state: Dictionary) -> void:
	_flown = state.get("flown", _flown)
	_speed = state.get("speed", _speed)


func tick() -> void:
	_leads.tick()
	_blasts.tick()
	_particles.tick()
	_juice.tick()
	_speed = lerpf(_speed, _wanted_speed(), 0.03)
	_flown += _speed


func show_frame(between: float) -> void:
	var moved := between if _play.frozen_ticks == 0 else 1.0
	_traffic.show_frame(moved)
	_leads.show_frame(between)
	_shots.show_frame(Airspace.VIEW, moved)
	_blasts.flashes = not reduced_motion
	_scenery.show_frame(
		_flown - _speed * (1 - between), (_level.ticks + between) / Play.TICKS_PER_SECOND, reduced_motion
	)
	_world.position = _shake(_juice.shake_ticks)
	_show_hint()


## The hero races in, on to the boss and away at the end.
func _wanted_speed() -> float:
	if reduced_motion:
		return CRUISE / 2
	if _play.phase == "level-won" or _sortie.leg == Sortie.Leg.WARNING:
		return FULL_SPEED
	return CRUISE / 3 if _sortie.is_won() else CRUISE


func _show_hint() -> void:
	var seconds := float(_sortie.clock) / Play.TICKS_PER_SECOND
	_hint.visible = false
	for hint: Dictionary in _hints:
		if hinting and _sortie.leg == Sortie.Leg.WAVES and seconds >= hint.x and seconds < hint.x + HINT_SECONDS:
			_hint.visible = true
			_hint.text = _bundle.text(hint.teach)
			_hint.position = Vector2(Bundle.VIEW.x / 2, hint.y)


func _on_happened(event: StringName, actor: Actor, points: int) -> void:
	if actor.level == _level:
		_juice.answer(event, actor, points)
