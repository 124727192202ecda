## Shows a level that a `Referee` runs, from the side. The referee's events are answered by a table.
class_name SideArcadeStage
extends SideStage

## Scenery this low would be taken for something in play, or would hide it.
const LOW_PROP := 48.0

var _answers: Dictionary
var _arcade_juice: ArcadeJuice


func _init(bundle: Bundle, play: Play, sounds: Sounds, answers := {}) -> void:
	super(bundle, play, sounds)
	_answers = answers
	_arcade_juice = ArcadeJuice.new(bundle, sounds, _particles, answers)
	if _ground is Ground:
		_ground.shows_prop = _shows_prop


func tick() -> void:
	super()
	_juice.shake_ticks = maxi(_juice.shake_ticks, _arcade_juice.shake_ticks)
	_arcade_juice.tick()


func _shows_prop(area: Rect2) -> bool:
	return area.size.y > LOW_PROP


func _on_happened(event: StringName, actor: Actor, points: int) -> void:
	if actor.level != _level:
		return
	if actor == _level.judge.actor or event == &"perk-gained" or _answers.has(event):
		_arcade_juice.answer(event, actor, points)
	else:
		super(event, actor, points)
