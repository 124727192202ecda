## A board of bubbles, which the mouse or a thumb aims at.
extends ArcadeScreen


func open() -> void:
	super()
	# Under the board, which it would hide.
	_banner.position.y = 116


func tick(input: InputRecord) -> void:
	_touch_controls.steer(input)
	super(input)


func make_hud() -> Hud:
	return PlayfieldHud.new(bundle, shell.play)


func make_task_bar() -> TaskBar:
	return PlayfieldTaskBar.new(bundle, shell.play)


func buttons() -> Dictionary:
	return {&"jump": "●", &"action": "×"}


## The buttons are for the page's pad. On the board itself a thumb needs none.
func make_stick(_signs: Dictionary) -> RoamingStick:
	return AimPad.new(bundle, {})


## The board can be touched even where the page shows a pad beside it.
func shows_touch_controls() -> bool:
	return shell.controls.device == "touch"
