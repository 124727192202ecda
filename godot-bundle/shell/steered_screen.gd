## The game itself, for a hero who is steered any way: a touch stick, and a button for each of the hero's abilities.
##
## A kind's screen may override `buttons`, `make_hud`, `make_task_bar`, `shows_touch_controls` and `star_labels`.
class_name SteeredScreen
extends PlayScreen


func tick(input: InputRecord) -> void:
	# A thumb on the stick is not pointing at anything.
	if shell.controls.device == "touch":
		input.held &= ~InputRecord.POINTER
		input.pressed &= ~InputRecord.POINTER
	super(input)


func refresh() -> void:
	super()
	if not _touch_controls.visible:
		_touch_controls.let_go()


func make_touch_controls() -> Node2D:
	var signs := buttons()
	# The page's pad needs one button in any case, to choose in menus.
	thumb_buttons = signs if signs else {&"jump": "●"}
	return make_stick(signs)


func make_stick(signs: Dictionary) -> RoamingStick:
	return RoamingStick.new(bundle, signs)


## The sign of each touch button by its action, the main one first. There is room for four.
func buttons() -> Dictionary:
	var signs := {}
	for component: StringName in TouchPad.NEEDED_BY:
		var action := TouchPad.NEEDED_BY[component]
		if shell.play.level.hero.part(component):
			signs[action] = TouchPad.BUTTONS[action].sign
	return signs
