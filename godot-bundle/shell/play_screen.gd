## The game itself, with its HUD, banners and touch buttons.
class_name PlayScreen
extends Screen

const BANNER_TICKS := 130

var _banner := Node2D.new()
var _touch_controls: Node2D
var _card: StarCard
var _hud: Hud
var _task: TaskBar


func open() -> void:
	var play := shell.play
	_hud = make_hud()
	_touch_controls = make_touch_controls()
	_task = make_task_bar()
	for part: Node in [_hud, _task, _banner, _touch_controls]:
		overlay.add_child(part)
	var heading := bundle.text("level", play.level_index + 1)
	if play.is_endless():
		heading = bundle.text("endless-round", play.level.endless_round)
	Caption.add(_banner, bundle, heading, Vector2(MIDDLE, 44))
	Caption.add(_banner, bundle, bundle.game.levels[play.level_index].name, Vector2(MIDDLE, 56), "accent", 2)
	refresh()


func tick(input: InputRecord) -> void:
	if input.pressed & InputRecord.PAUSE:
		asked.emit("pause")
		return
	input.pointer += shell.stage.corner
	shell.advance(input)
	refresh()


func refresh() -> void:
	var play := shell.play
	_hud.refresh()
	_task.refresh()
	_banner.visible = play.level.ticks < BANNER_TICKS
	_touch_controls.visible = shows_touch_controls()
	if play.phase == "level-won" and not _card:
		_card = StarCard.new(bundle, play, shell.sounds, star_labels())
		overlay.add_child(_card)
	if _card:
		_card.refresh()


func make_hud() -> Hud:
	return Hud.new(bundle, shell.play)


func make_task_bar() -> TaskBar:
	return TaskBar.new(bundle, shell.play.level)


func make_touch_controls() -> Node2D:
	var pad := TouchPad.new(bundle, shell.play.level.hero)
	thumb_buttons = pad.signs()
	return pad


func shows_touch_controls() -> bool:
	return shell.controls.shows_touch_controls()


## What each of the level's three stars is for.
func star_labels() -> Array[String]:
	var pickups := Hud.pickups_text(bundle, shell.play.level.count(&"collected"), shell.play.pickups_for_star())
	return [bundle.text("finished"), pickups, bundle.text("prize")]
