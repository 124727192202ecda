## Shows a catching game's one screen.
extends SideArcadeStage

const Cast := preload("res://kinds/catch/view/cast.gd")
const ANSWERS: Dictionary[StringName, Dictionary] = {
	&"twinkled": {"sound": "pickup", "rises": true, "sparks": 6},
	&"missed": {"sound": "land", "pitch": 1.3, "dust": 3},
	&"dodged": {"sound": "land", "pitch": 0.7, "dust": 7, "ring": 10},
	&"struck": {"dust": 8},
	&"repeated": {"sound": "pause"},
	&"checkpoint": {"sound": "checkpoint", "sparks": 16},
	&"exit-opened": {"sound": "power-up", "sparks": 20, "ring": 30},
}


func _init(bundle: Bundle, play: Play, sounds: Sounds) -> void:
	super(bundle, play, sounds, ANSWERS)


func _make_cast() -> CastView:
	return Cast.new(_bundle, _level)


func _on_happened(event: StringName, actor: Actor, points: int) -> void:
	super(event, actor, points)
	if actor.level != _level:
		return
	match event:
		&"collected", &"twinkled":
			_cast.catch(_level.event_item)
			_cast.squash(_level.hero, Vector2(1.16, 0.88))
		&"missed":
			_cast.bounce(_level.event_item, _level.event_place)
		&"checkpoint":
			_particles.words(_level.event_place, _bundle.text("wave", _level.event_item), "accent", 100)
