## A wall of bricks, with a paddle that follows the mouse or a thumb.
extends SlideScreen

const RacketPad := preload("res://kinds/breakout/shell/racket_pad.gd")


func open() -> void:
	super()
	# Under the board, which it would hide.
	_banner.position.y = 124


func make_hud() -> Hud:
	return PlayfieldHud.new(bundle, shell.play)


func make_task_bar() -> TaskBar:
	return PlayfieldTaskBar.new(bundle, shell.play)


func make_stick(signs: Dictionary) -> RoamingStick:
	pad = RacketPad.new(bundle, signs)
	pad.easing = 20
	pad.least = Masonry.AREA.position.x + 16
	pad.most = Masonry.AREA.end.x - 16
	return pad


## The board can be touched even where the page shows a pad beside it.
func shows_touch_controls() -> bool:
	return shell.controls.device == "touch"
