## The game itself, for a hero who is steered along one axis. A drag or the mouse becomes the input record's `move`.
class_name SlideScreen
extends ArcadeScreen

var pad: SlidePad


func tick(input: InputRecord) -> void:
	pad.steer(input, (shell.play.level.hero.position - shell.stage.corner)[pad.axis])
	if input.pressed & InputRecord.POINTER and not pad.is_on_button(input.pointer):
		input.pressed |= tap_button()
	super(input)


func make_stick(signs: Dictionary) -> RoamingStick:
	pad = SlidePad.new(bundle, signs)
	return pad


## The button of the input record that a click or a tap on the field presses, if any.
func tap_button() -> int:
	return 0
