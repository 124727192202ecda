## A runner's course, on which a tap or a click anywhere jumps.
extends ArcadeScreen

const TapPad := preload("res://kinds/runner/shell/tap_pad.gd")
const LESSON_Y := 90.0


func tick(input: InputRecord) -> void:
	input.held |= InputRecord.JUMP if input.held & InputRecord.MOUSE else 0
	input.pressed |= InputRecord.JUMP if input.pressed & InputRecord.MOUSE else 0
	super(input)


func make_task_bar() -> TaskBar:
	var bar: ArcadeTaskBar = super()
	bar.lesson.position.y = LESSON_Y
	return bar


func make_touch_controls() -> Node2D:
	var pad := super()
	thumb_buttons = {&"jump": "↑"}.merged(buttons())
	return pad


func make_stick(signs: Dictionary) -> RoamingStick:
	return TapPad.new(bundle, signs)


func buttons() -> Dictionary:
	return super() if shell.play.level.hero.part(&"flap") else {&"down": "↓"}.merged(super())
