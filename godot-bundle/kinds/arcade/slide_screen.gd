## The game itself, for a hero who is steered along one axis. A drag or the mouse becomes the input record's `move`.
class_name SlideScreen
extends ArcadeScreen

var pad: SlidePad


func tick(input: InputRecord) -> void:
	pad.steer(input, (shell.play.level.hero.position - shell.stage.corner)[pad.axis])
	super(input)


func make_stick(signs: Dictionary) -> RoamingStick:
	pad = SlidePad.new(bundle, signs)
	return pad
