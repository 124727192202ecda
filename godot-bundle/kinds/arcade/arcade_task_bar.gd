## The referee's task over a bar of how much is done, and its lesson along the bottom.
class_name ArcadeTaskBar
extends TaskBar

const TRACK := Rect2(190, 19, 100, 3)

## A kind moves this where it would hide play.
var lesson: Caption
## Which of its words have a plate behind them.
var is_task_plated := true
var is_lesson_plated := false

var _referee: Referee


func _init(bundle: Bundle, level: Level) -> void:
	super(bundle, level)
	_referee = Referee.of(level)
	lesson = Caption.add(self, bundle, "", Vector2(Bundle.VIEW.x / 2, 250))


func refresh() -> void:
	var task := _referee.task()
	_caption.text = _bundle.text(task[0], task[1]) if task else ""
	lesson.text = _bundle.text(_referee.hint()) if _referee.hint() else ""
	queue_redraw()


func _draw_plate(words: Caption, least_width: float, bottom: float) -> void:
	var half := roundf(clampf(_bundle.font.width(words.text), least_width, Caption.WIDEST) / 2) + 5
	var area := Rect2(words.position - Vector2(half, 0), Vector2(half * 2, bottom - words.position.y))
	Plate.fill(self, area, _bundle.colour("ink"))


func _draw() -> void:
	if is_task_plated:
		_draw_plate(_caption, TRACK.size.x, TRACK.end.y + 3)
	if is_lesson_plated and lesson.text:
		_draw_plate(lesson, 0, lesson.bottom() + 1)
	var done := roundf(TRACK.size.x * clampf(_referee.progress(), 0, 1))
	draw_rect(TRACK.grow(1), _bundle.colour("ink"))
	draw_rect(TRACK, _bundle.colour("muted"))
	draw_rect(Rect2(TRACK.position, Vector2(done, TRACK.size.y)), _bundle.colour("accent"))
