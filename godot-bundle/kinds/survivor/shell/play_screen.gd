## A survivor game: its HUD, the news of each wave, arrows to what is out of sight, and the cards.
extends SteeredScreen

const NEWS_TICKS := 170
const ARROW_INSET := Vector2(22, 44)

var _run: HordeRun
var _table: CardTable
var _news := Node2D.new()
var _news_over: Caption
var _news_line: Caption
var _news_until := 0
var _notice: Caption
var _notice_until := 0
var _arrows := Node2D.new()


func open() -> void:
	_run = HordeRun.of(shell.play.level)
	_table = CardTable.new(bundle, _run)
	_news_over = Caption.add(_news, bundle, "", Vector2(MIDDLE, 50))
	_news_line = Caption.add(_news, bundle, "", Vector2(MIDDLE, 62), "accent", 2)
	_notice = Caption.add(overlay, bundle, "", Vector2(MIDDLE, 222), "accent")
	_arrows.draw.connect(_draw_arrows)
	for part: Node in [_arrows, _news, _table]:
		overlay.add_child(part)
	shell.play.happened.connect(_on_happened)
	super()


func tick(input: InputRecord) -> void:
	if shell.play.is_choosing():
		_table.point(input)
	super(input)


func refresh() -> void:
	super()
	var play := shell.play
	var is_clear := play.phase != "level-won" and not play.is_choosing()
	_table.refresh(play.is_choosing(), shell.progress.reduced_motion)
	_banner.visible = _banner.visible and is_clear
	_task.visible = is_clear
	_news.visible = is_clear and play.level.ticks < _news_until
	if _run.onslaught.is_over:
		_notice.text = _way_home()
	_notice.visible = is_clear and (play.level.ticks < _notice_until or _run.onslaught.is_over)
	_arrows.visible = is_clear
	_arrows.queue_redraw()


func make_hud() -> Hud:
	return HordeHud.new(bundle, shell.play)


func make_task_bar() -> TaskBar:
	return HordeClock.new(bundle, shell.play.level)


func shows_touch_controls() -> bool:
	return super() and not shell.play.is_choosing()


func star_labels() -> Array[String]:
	return [bundle.text("finished"), bundle.text("star-evolved"), bundle.text("star-unbeaten")]


func _way_home() -> String:
	for actor: Actor in _run.level.actors:
		if actor.role == "friend":
			return bundle.text("go-friend", bundle.cast_name(actor.cast))
	return bundle.text("go-home")


func _on_happened(event: StringName, actor: Actor, _points: int) -> void:
	var now := actor.level.ticks
	if event == &"wave-began":
		var has_boss := _run.boss and _run.onslaught.is_last_wave()
		_news_over.text = bundle.text("wave", _run.onslaught.wave + 1)
		_news_line.text = (
			bundle.cast_name(_run.boss.actor.cast) if has_boss else bundle.text("wave-" + _run.onslaught.shape())
		)
		_news_until = now + NEWS_TICKS
	elif event == &"elite-came":
		_notice.text = bundle.text(event)
		_notice_until = now + NEWS_TICKS


func _draw_arrows() -> void:
	if not shell.stage:
		return
	var stamps := Stamps.new(bundle)
	if _run.onslaught.is_over:
		_add_arrow(stamps, _run.level.exit.actor.centre(), "")
	for index: int in _run.spoils.lying.size() if HordeSpoils.CHEST in _run.spoils.lying else 0:
		if _run.spoils.lying[index] == HordeSpoils.CHEST and not _run.onslaught.is_over:
			_add_arrow(stamps, _run.spoils.places[index], HordeSpoils.CHEST)
	if _run.boss and not _run.boss.actor.gone:
		_add_arrow(stamps, _run.boss.actor.centre(), "horde-skull")
	var horde := _run.horde
	if horde.coming in ["wall", "swarm", "pincer"]:
		for side: int in {"wall": [-1], "swarm": [1], "pincer": [-1, 1]}[horde.coming]:
			_add_arrow(stamps, shell.stage.corner + Bundle.VIEW / 2 + horde.way * side * Bundle.VIEW.x, "warning-icon")
	stamps.draw(_arrows)


## At the edge of the view, towards a place that is out of it.
func _add_arrow(stamps: Stamps, place: Vector2, picture: String) -> void:
	var middle := Bundle.VIEW / 2
	var away := place - shell.stage.corner - middle
	if absf(away.x) < middle.x and absf(away.y) < middle.y:
		return
	var share := away.abs() / (middle - ARROW_INSET)
	var at := middle + away / maxf(share.x, share.y)
	var way := Vector2.from_angle(snappedf(away.angle(), PI / 4))
	stamps.add_turned("horde-arrow", at + way * (14 + sin(age * 0.15) * 2), 0, way)
	if picture:
		stamps.add(picture, at)
