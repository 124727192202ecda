## What shows the hero's speed: tyre marks left on the road, and streaks of air in a boost or a slipstream.
class_name SpeedMarks
extends Node2D

const MOST_MARKS := 90
const STREAKS := 14

## Goes over the road and stays with the view.
var air := Node2D.new()

var _bundle: Bundle
var _drive: Drive
var _marks: Array[Rect2] = []
var _hero := Vector2.ZERO
var _flown := 0.0


func _init(bundle: Bundle, drive: Drive) -> void:
	_bundle = bundle
	_drive = drive
	air.draw.connect(_draw_air)


func tick() -> void:
	var is_sliding := _drive.is_skidding() or (_drive.is_braking and _drive.pace > _drive.top() * 0.5)
	var is_launching := _drive.pace > 0 and _drive.pace < _drive.top() * 0.4
	if (is_sliding or is_launching or _drive.is_off_road()) and not _drive.is_airborne():
		_marks.append(Rect2((_drive.at - Vector2(12, 1)).round(), Vector2(ceilf(_drive.pace), 1)))
		if _marks.size() > MOST_MARKS:
			_marks.pop_front()
		queue_redraw()


## `hero` is in the view's pixels.
func show_frame(hero: Vector2, flown: float) -> void:
	_hero = hero
	_flown = flown
	air.queue_redraw()


func _colour(colour_name: String, opacity: float) -> Color:
	return Color(_bundle.colour(colour_name), opacity if _bundle.data.tinted else 1.0)


func _draw() -> void:
	for mark: Rect2 in _marks:
		for wheel: float in [0.0, -5.0]:
			draw_rect(Rect2(mark.position + Vector2(0, wheel), mark.size), _colour("ink", 0.4))


func _draw_air() -> void:
	if _drive.actor.gone:
		return
	for streak: int in STREAKS if _drive.is_boosting() else 0:
		# The golden ratio spreads them evenly without a pattern that shows.
		var x := 560 - fposmod(_flown * 2.2 + streak * 397, 640)
		var y := fposmod(streak * 0.618, 1) * Bundle.VIEW.y
		air.draw_rect(Rect2(roundf(x), roundf(y), 26 + streak * 7 % 34, 1), _colour("paper", 0.55))
	for streak: int in 6 if _drive.is_sheltered else 0:
		var at := _hero + Vector2(50 - fposmod(_flown * 0.9 + streak * 29, 84), 1 - streak * 4.4)
		air.draw_rect(Rect2(at.round(), Vector2(13, 1)), _colour("paper", 0.85))
