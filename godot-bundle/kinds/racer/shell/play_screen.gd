## A race, with its dashboard. A thumb anywhere, or the mouse, steers up and down.
extends SlideScreen


func tick(input: InputRecord) -> void:
	# Touching the screen is enough to start the lights.
	if pad.is_dragging() and Race.running(shell.play.level).leg == Race.READY:
		input.pressed |= InputRecord.CONFIRM
	# The brake's button cannot press `left`, which the steering thumb lets go of as it lifts.
	if input.held & InputRecord.SPECIAL:
		input.move.x = -1
	# A click boosts. A thumb that comes down to steer must not.
	if input.pressed & InputRecord.MOUSE:
		input.pressed |= InputRecord.JUMP
	super(input)


func make_hud() -> Hud:
	return RaceHud.new(bundle, shell.play)


func make_task_bar() -> TaskBar:
	return RaceTaskBar.new(bundle, shell.play.level)


func make_stick(signs: Dictionary) -> RoamingStick:
	super(signs)
	pad.axis = Vector2.AXIS_Y
	pad.least = 24
	pad.most = Bundle.VIEW.y - 8
	return pad


func buttons() -> Dictionary:
	var signs := {}
	for pair: Array in [[&"nitro", &"dash"], [&"roadGun", &"action"]]:
		if shell.play.level.hero.part(pair[0]):
			signs[pair[1]] = TouchPad.BUTTONS[pair[1]].sign
	return signs.merged({&"special": "<<"})
