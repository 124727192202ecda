## Shows a finished level's three stars one by one, and what each is for.
class_name StarCard
extends Node2D

const AREA := Rect2(130, 36, 220, 88)
const STAR_TICKS := 18
const SPACING := 70.0

var _bundle: Bundle
var _play: Play
var _sounds: Sounds
var _marks: Array[bool]
var _stars := Node2D.new()
var _shown := 0


func _init(bundle: Bundle, play: Play, sounds: Sounds, labels: Array[String]) -> void:
	_bundle = bundle
	_play = play
	_sounds = sounds
	_marks = play.star_marks()
	add_child(Plate.new(bundle, AREA))
	Caption.add(self, bundle, bundle.text("level-won"), Vector2(AREA.get_center().x, 40), "accent", 2)
	for index: int in labels.size():
		Caption.add(self, bundle, labels[index], _place(index) + Vector2(0, 15), "paper" if _marks[index] else "muted")
	add_child(_stars)
	_stars.draw.connect(_draw_stars)


func refresh() -> void:
	if _shown < _marks.size() and _play.phase_ticks > (_shown + 1) * STAR_TICKS:
		if _marks[_shown]:
			_sounds.play("star", 1 + _shown * 0.125, 0)
		_shown += 1
		_stars.queue_redraw()


func _place(index: int) -> Vector2:
	return Vector2(AREA.get_center().x + (index - 1) * SPACING, 88)


func _draw_stars() -> void:
	for index: int in _marks.size():
		_bundle.sprite("star-full" if index < _shown and _marks[index] else "star-empty").draw_centred(
			_stars, _place(index)
		)
