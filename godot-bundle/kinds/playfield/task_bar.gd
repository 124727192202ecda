## The task on a plaque over the board, and the lesson on the ground under it.
class_name PlayfieldTaskBar
extends ArcadeTaskBar

var _idea: String
var _is_first: bool


func _init(bundle: Bundle, play: Play) -> void:
	super(bundle, play.level)
	var hints: Array = bundle.game.levels[play.level_index].hints
	_idea = hints[0].teach if hints else ""
	_is_first = play.level_index == 0
	lesson.position.y = 255
	is_task_plated = false


func refresh() -> void:
	var task := _referee.task()
	var is_about_someone: bool = task[0] in ["task-boss", "task-rescue"]
	_caption.text = _bundle.text(task[0], _bundle.cast_name(task[1]) if is_about_someone else task[1])
	var hint := _referee.hint()
	if hint == "idea" or (hint == "aim" and not _is_first):
		hint = _idea
	var is_old_news := hint in ["swap", "catch-gift"] and not _is_first
	lesson.text = _bundle.text(hint) if hint and not is_old_news else ""
	queue_redraw()
