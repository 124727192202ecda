## A shooter's stage, with its HUD and a hero who is dragged about on a touch screen.
extends SteeredScreen


func tick(input: InputRecord) -> void:
	var pad: DragPad = _touch_controls
	if pad.is_dragging():
		input.move = pad.move()
	super(input)


func make_hud() -> Hud:
	return FlightHud.new(bundle, shell.play)


func make_task_bar() -> TaskBar:
	return FlightTaskBar.new(bundle, shell.play.level)


func make_stick(signs: Dictionary) -> RoamingStick:
	return DragPad.new(bundle, signs, shell.play.level.hero)


func buttons() -> Dictionary:
	var signs := {&"special": TouchPad.BUTTONS.special.sign} if shell.play.level.hero.part(&"nova") else {}
	return signs.merged(super())


func star_labels() -> Array[String]:
	var level := shell.play.level
	var waves := Sortie.of(level).waves
	var task := FlightStars.task(waves)
	var tally := Hud.pickups_text(bundle, level.count(task), FlightStars.needed(waves))
	return [bundle.text("finished"), bundle.text("star-" + task, tally), bundle.text("prize")]
