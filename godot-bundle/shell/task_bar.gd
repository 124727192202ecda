## What must be done to open the exit, at the top of the view; in a boss fight, the boss's name and health.
class_name TaskBar
extends Node2D

const BAR := Rect2(170, 21, 140, 6)

var _bundle: Bundle
var _level: Level
var _caption: Caption
var _health: Health


func _init(bundle: Bundle, level: Level) -> void:
	_bundle = bundle
	_level = level
	_caption = Caption.add(self, bundle, "", Vector2(Bundle.VIEW.x / 2, 4), "accent")


func refresh() -> void:
	var arena := _level.arena()
	_health = arena.actor.part(&"health") if arena else null
	_caption.text = _words(arena)
	queue_redraw()


func _words(arena: Component) -> String:
	var exit := _level.exit
	if arena is Siege:
		return _bundle.text("seconds-left", arena.seconds_left())
	if arena:
		return _bundle.cast_name(arena.actor.cast)
	if not exit or exit.count == 0 or exit.reached:
		return ""
	if exit.is_open():
		return _bundle.text("exit-open")
	return _bundle.text("task-" + exit.needs, "%d/%d" % [exit.done(), exit.count])


func _draw() -> void:
	if not _health:
		return
	Plate.fill(self, BAR.grow(2), _bundle.colour("ink"))
	var full := Vector2(roundf(BAR.size.x * _health.left() / _health.points), BAR.size.y)
	draw_rect(Rect2(BAR.position, full), _bundle.colour("accent"))
	for phase: int in range(1, Boss.PHASES):
		var x := roundf(BAR.position.x + BAR.size.x * phase / Boss.PHASES)
		draw_rect(Rect2(x, BAR.position.y, 1, BAR.size.y), _bundle.colour("ink"))
