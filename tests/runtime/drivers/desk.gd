## Makes the studio's calls in order, and reports how things stand after each.
extends Driver

var _shell := Shell.new()
var _desk: Node = load("res://studio/desk.gd").new(_shell)
var _bytes := FileAccess.get_file_as_bytes("bundle")
var _saves: Array[String] = []
var _events: Array[Dictionary] = []


func run() -> Variant:
	root.add_child(_shell)
	root.add_child(_desk)
	_shell.sounds.muted = true
	_shell.saved.connect(func(_key: String, text: String) -> void: _saves.append(text))
	_desk.told.connect(_events.append)
	_desk.load_bundle(Bundle.new(_bytes), "", false)
	var reports := {}
	for step: Dictionary in job.steps:
		var result: Variant = await _take(step)
		if step.has("as"):
			reports[step.as] = _report().merged({"result": result})
	return reports


func _take(step: Dictionary) -> Variant:
	match step.call:
		"play":
			var bot := Bot.create(_shell.bundle.game.kind, step.bot, _shell.play, _shell.bundle.guides(), 0)
			for _tick: int in step.ticks:
				_shell.tick(bot.next_input())
		"push":
			for _tick: int in step.ticks:
				var input := InputRecord.new()
				input.move = Vector2(step.get("x", 0), step.get("y", 0))
				_shell.tick(input)
				if step.get("untilHitStop") and _shell.play.frozen_ticks > 0:
					break
		"wait":
			for _frame: int in step.frames:
				await process_frame
		"wish":
			_shell.grant(step.wish)
		"reload":
			var next := Bundle.new(_bytes)
			next.game.merge(step.game, true)
			_desk.load_bundle(next, "", true)
		"survey":
			return await _survey()
		_:
			var guide := PackedInt32Array(step.get("guide", [])).to_byte_array()
			return _desk.objection(step) if _desk.objection(step) else await _desk.answer(step, guide)
	return null


## Points at the middle of one picture of each cast member in view.
func _survey() -> Array:
	_shell.pinned = true
	Sightings.noting = true
	for _frame: int in 2:
		await process_frame
	var middles := {}
	for sighting: Sightings.Sighting in Sightings.take():
		if Rect2(Vector2.ZERO, Bundle.VIEW).has_point(sighting.area.get_center()):
			middles[sighting.cast] = sighting.area.get_center()
	var found := []
	for middle: Vector2 in middles.values():
		found.append(await _desk.pointer.find(middle))
	_shell.pinned = false
	return found.filter(func(actor: Variant) -> bool: return actor != null)


func _report() -> Dictionary:
	var play := _shell.play
	var level := play.level
	var actors := {}
	for actor: Actor in level.actors:
		var health: Health = actor.part(&"health")
		actors[actor.name] = {"x": actor.position.x, "y": actor.position.y, "health": health.left() if health else 0}
		if actor.part(&"wave"):
			actors[actor.name].healths = Array(actor.part(&"wave").healths)
	var corner := _shell.stage.corner if _shell.stage else Vector2.ZERO
	return {
		"screen": _shell.screen_name,
		"phase": play.phase,
		"level": play.level_index,
		"season": _shell.stage.season() if _shell.stage else "",
		"ticks": play.ticks,
		"frozen": play.frozen_ticks > 0,
		"digest": play.digest(),
		"trial": _shell.is_trial(),
		"best": _shell.progress.best,
		"stars": _shell.progress.total_stars(),
		"hero": actors[level.hero.name],
		"actors": actors,
		"camera": {"x": corner.x, "y": corner.y},
		"crowd": {"casts": level.crowd.casts, "points": level.crowd.points, "speeds": level.crowd.chase_speeds},
		"saves": _saves.size(),
		"events": _events.duplicate(),
	}
