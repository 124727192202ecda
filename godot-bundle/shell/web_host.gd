## Joins the shell to the page around it, which hands in Bundles and keeps saves. See core/schema/preview.ts.
extends Node

const DESK := "res://studio/desk.gd"

var _shell := Shell.new()
## Only in the studio.
var _desk: Node
## Until the first Bundle there is nothing to draw.
var _held_until := 1 << 60
var _buttons := {}
var _page: JavaScriptObject
## The page holds this only weakly.
var _callback: JavaScriptObject


func _ready() -> void:
	add_child(_shell)
	_shell.saved.connect(func(key: String, save: String) -> void: _send({"type": "save", "key": key, "save": save}))
	_shell.music_changed.connect(
		func(track: String, volume: float) -> void: _send({"type": "music", "track": track, "volume": volume})
	)
	_page = JavaScriptBridge.get_interface("playseedPage")
	_callback = JavaScriptBridge.create_callback(_on_called)
	if _page:
		_shell.controls.device = _page.device
		if _page.inStudio:
			_desk = load(DESK).new(_shell)
			_desk.told.connect(func(event: Dictionary) -> void: _send({"type": "news", "event": event}))
			add_child(_desk)
		_page.attach(_callback)


func _process(_delta: float) -> void:
	_hold_until(_held_until)
	if _page and _shell.screen and _shell.screen.thumb_buttons not in [{}, _buttons]:
		_buttons = _shell.screen.thumb_buttons
		_page.receive(JSON.stringify({"type": "buttons", "buttons": _buttons}, "", false))


func _hold_until(milliseconds: int) -> void:
	_held_until = milliseconds
	var running := Time.get_ticks_msec() >= _held_until
	RenderingServer.render_loop_enabled = running
	_shell.set_physics_process(running)
	_shell.set_process(running)


func _send(message: Dictionary) -> void:
	_page.receive(JSON.stringify(message))


func _on_called(arguments: Array) -> void:
	var request: Dictionary = JSON.parse_string(arguments[0])
	var result: Variant = null
	var bytes := PackedByteArray()
	if arguments.size() > 1 and arguments[1]:
		bytes = JavaScriptBridge.js_buffer_to_packed_byte_array(arguments[1])
	match request.call:
		"load":
			(_desk if _desk else _shell).load_bundle(
				Bundle.new(bytes), request.save if request.save else "", request.keepPlace
			)
			_hold_until(0)
			await _next_frame()
		"hold":
			_hold_until(Time.get_ticks_msec() + int(request.milliseconds))
		"keep":
			_shell.keep_progress()
		"attend":
			_shell.away = request.away
			if _desk and request.away:
				_desk.pointer.pin()
		"pad":
			_shell.controls.pad_outside = request.shown
		"press":
			_shell.controls.hold_only(request.actions)
		"state":
			result = _state()
		"capture":
			result = await _capture(request.cover)
		"watch":
			result = _watch(request)
		"cue":
			var start: int = load("res://bots/highlight.gd").new(_shell.bundle).best_start(request.ticks)
			_shell.watch(0, start, "expert")
			_shell.stage.hinting = false
		"film":
			_shell.watch_until(_shell.play.ticks + request.ticks)
			await _next_frame()
		_:
			if _desk.objection(request):
				_send({"type": "refusal", "id": request.id, "message": _desk.objection(request)})
				return
			result = await _desk.answer(request, bytes)
	_send({"type": "answer", "id": request.id, "result": result})


func _next_frame() -> void:
	await get_tree().process_frame
	await RenderingServer.frame_post_draw


## A cover is drawn apart from the frames that are shown, so that the player sees no flicker.
func _capture(cover: bool) -> String:
	await _next_frame()
	await get_tree().process_frame
	var overlays: Array[RID] = [_shell.screen.overlay.get_canvas_item(), _desk.pointer.get_canvas_item()]
	for overlay: RID in overlays:
		RenderingServer.canvas_item_set_visible(overlay, not cover)
	RenderingServer.force_draw(false)
	var png := get_viewport().get_texture().get_image().save_png_to_buffer()
	for overlay: RID in overlays:
		RenderingServer.canvas_item_set_visible(overlay, true)
	return Marshalls.raw_to_base64(png)


func _watch(request: Dictionary) -> Dictionary:
	var started := Time.get_ticks_usec()
	_shell.watch(request.level, roundi(request.seconds * Play.TICKS_PER_SECOND), request.get("bot", "expert"))
	var play := _shell.play
	return {
		"milliseconds": (Time.get_ticks_usec() - started) / 1000.0,
		"ticks": play.ticks,
		"crowd": play.level.crowd.size(),
		"digest": play.digest(),
	}


func _camera() -> Vector2:
	return _shell.stage.corner if _shell.stage else Vector2.ZERO


func _state() -> Dictionary:
	var play := _shell.play
	var game := _shell.bundle.game
	var hero := play.level.hero
	var health: Health = hero.part(&"health")
	return {
		"title": game.title,
		"screen": _shell.screen_name,
		"phase": play.phase,
		"trial": _shell.is_trial(),
		"level": play.level_index,
		"ticks": play.ticks,
		"score": play.score,
		"best": _shell.progress.best,
		"lives": play.lives,
		"collected": play.level.count(&"collected"),
		"counts": play.level.counts,
		"hero": hero.describe().merged({"health": health.left() if health else 0, "grounded": hero.grounded}),
		"camera": {"x": _camera().x, "y": _camera().y},
		"season": _shell.stage.season() if _shell.stage else game.look.season,
		"palette": game.look.palette,
		"touchControls": _shell.controls.device == "touch",
		"volume": _shell.progress.volume,
		"reducedMotion": _shell.progress.reduced_motion,
	}
