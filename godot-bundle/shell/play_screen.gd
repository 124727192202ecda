## The game itself, with its HUD, banners and touch buttons.
extends Screen

const BANNER_TICKS := 130

var _banner := Node2D.new()
var _touch_pad: TouchPad
var _card: StarCard
var _hud: Hud
var _task: TaskBar


func open() -> void:
	var play := shell.play
	_hud = Hud.new(bundle, play)
	_touch_pad = TouchPad.new(bundle, play.level.hero)
	thumb_buttons = _touch_pad.signs()
	_task = TaskBar.new(bundle, play.level)
	for part: Node in [_hud, _task, _banner, _touch_pad]:
		overlay.add_child(part)
	Caption.add(_banner, bundle, bundle.text("level", play.level_index + 1), Vector2(MIDDLE, 44))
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
	_touch_pad.visible = shell.controls.shows_touch_controls()
	if play.phase == "level-won" and not _card:
		var pickups := Hud.pickups_text(bundle, play.level.count(&"collected"), play.pickups_for_star())
		_card = StarCard.new(bundle, play, shell.sounds, [bundle.text("finished"), pickups, bundle.text("prize")])
		overlay.add_child(_card)
	if _card:
		_card.refresh()
