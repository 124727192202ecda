## A level on a grid, played by swiping on a touch screen.
extends ArcadeScreen

## Above the board, where it hides nothing.
const LESSON_Y := 24.0


func tick(input: InputRecord) -> void:
	var pad: SwipePad = _touch_controls
	var swipe := pad.take() if shell.play.frozen_ticks == 0 else Vector2.ZERO
	if swipe != Vector2.ZERO:
		input.move = swipe
	super(input)


func refresh() -> void:
	super()
	# The level's name lies over the board, so it goes as soon as play starts.
	_banner.visible = _banner.visible and GridReferee.of_grid(shell.play.level).clock < 30


func make_stick(signs: Dictionary) -> RoamingStick:
	return SwipePad.new(bundle, signs)


func make_task_bar() -> TaskBar:
	var bar: ArcadeTaskBar = super()
	bar.lesson.position.y = LESSON_Y
	bar.is_lesson_plated = true
	return bar
