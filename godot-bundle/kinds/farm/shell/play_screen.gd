## The farm itself, with its HUD, lists and touch controls.
extends Screen

var _farm: Farm
var _hud: FarmHud
var _card: FarmCard
var _stick: TouchStick
var _stars: StarCard


func open() -> void:
	var pictures: FarmPictures = shell.stage.pictures
	_farm = pictures.farm
	_hud = FarmHud.new(pictures)
	_card = FarmCard.new(pictures)
	_stick = TouchStick.new(bundle)
	thumb_buttons = {&"jump": bundle.text("key.touch"), &"dash": "⇄"}
	for part: Node in [_hud, _card, _stick]:
		overlay.add_child(part)
	_refresh()


func tick(input: InputRecord) -> void:
	var is_listing := _farm.counter.showing != ""
	if input.pressed & InputRecord.PAUSE and not is_listing:
		asked.emit("pause")
		return
	if input.pressed & InputRecord.PAUSE:
		input.pressed |= InputRecord.DASH
	if input.pressed & InputRecord.POINTER:
		input.choice = _card.row_at(input.pointer) if is_listing else _hud.slot_at(input.pointer)
	shell.advance(input)
	_refresh()


func _refresh() -> void:
	_hud.visible = shell.play.phase == "playing"
	_hud.hinting = shell.stage.hinting
	_hud.refresh()
	_card.refresh()
	_stick.visible = shell.controls.shows_touch_controls() and not _farm.counter.showing
	if not _stick.visible:
		_stick.let_go()
	if shell.play.phase == "level-won" and not _stars:
		var labels: Array[String] = [bundle.text("finished"), bundle.text("star-orders"), bundle.text("star-recipes")]
		_stars = StarCard.new(bundle, shell.play, shell.sounds, labels)
		overlay.add_child(_stars)
	if _stars:
		_stars.refresh()
