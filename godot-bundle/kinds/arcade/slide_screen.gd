## The game itself, for a hero who only goes left and right. A drag or the mouse becomes the input record's `move.x`.
class_name SlideScreen
extends ArcadeScreen

var pad: SlidePad


func tick(input: InputRecord) -> void:
	pad.steer(input, hero_x())
	if input.pressed & InputRecord.POINTER and not pad.is_on_button(input.pointer):
		input.pressed |= tap_button()
	super(input)


func make_stick(signs: Dictionary) -> RoamingStick:
	pad = SlidePad.new(bundle, signs)
	return pad


## Where the hero is, in view pixels.
func hero_x() -> float:
	return shell.play.level.hero.position.x - shell.stage.corner.x


## The button of the input record that a click or a tap on the field presses, if any.
func tap_button() -> int:
	return 0
