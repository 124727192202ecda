## A level on a grid, played by swiping on a touch screen.
extends ArcadeScreen

## Above the board, where it hides nothing.
const LESSON_Y := 24.0

## Play hears no direction during a hit-stop, and a tap is over before it ends.
var _waiting_push := Vector2.ZERO


func tick(input: InputRecord) -> void:
	var pad: SwipePad = _touch_controls
	if shell.play.frozen_ticks > 0:
		_waiting_push = input.move if input.move else _waiting_push
	else:
		var swipe := pad.take()
		if swipe:
			input.move = swipe
		elif not input.move:
			input.move = _waiting_push
		_waiting_push = Vector2.ZERO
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
