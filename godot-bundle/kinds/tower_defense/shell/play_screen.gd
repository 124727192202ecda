## The game itself. The map, its cards and its buttons are pointed at, so there is no touch stick.
extends PlayScreen


func open() -> void:
	super()
	overlay.add_child(DefenceCards.new(bundle, shell.play.level))


func tick(input: InputRecord) -> void:
	if input.pressed & InputRecord.POINTER and DefencePanel.PAUSE.grow(2).has_point(input.pointer):
		input.pressed |= InputRecord.PAUSE
	super(input)


func refresh() -> void:
	super()
	var planner: Planner = shell.play.level.hero.part(&"planner")
	_banner.visible = _banner.visible and not planner.is_open


func make_hud() -> Hud:
	return DefenceHud.new(bundle, shell.play)


func make_task_bar() -> TaskBar:
	return DefenceBar.new(bundle, shell.play.level, shell.play.level_index == 0)


func make_touch_controls() -> Node2D:
	thumb_buttons = {&"jump": "●", &"action": "→", &"special": ">>"}
	return Node2D.new()


func star_labels() -> Array[String]:
	return ArcadeScreen.stars_of(Referee.of(shell.play.level), bundle)
