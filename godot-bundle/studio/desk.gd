## Answers the calls that only the studio makes. An exported game never loads it. See core/schema/preview.ts.
extends Node

signal told(event: Dictionary)

const Pointer := preload("res://studio/pointer.gd")
const WarmUp := preload("res://studio/warm_up.gd")
const SPECTATOR := "res://studio/spectator.gd"
const DROP_IN := "res://studio/drop_in.gd"
const CARRY_OVER := "res://studio/carry_over.gd"
const THUMB_ACTIONS: Array[StringName] = [&"left", &"right", &"up", &"down", &"jump", &"action", &"dash", &"special"]
## What the ending shows for a game that has no best score yet.
const SAMPLE_SCORE_A_LEVEL := 1000

var pointer: Pointer

var _shell: Shell
var _spectator: Node


func _init(shell: Shell) -> void:
	_shell = shell
	shell.waits_for_taps = true
	pointer = Pointer.new(shell)
	add_child(pointer)
	add_child(WarmUp.new(shell))


func load_bundle(next: Bundle, save: String, keep_place: bool) -> void:
	_stop_spectating()
	if not keep_place:
		pointer.mark({})
	var amend := func(place: Dictionary) -> void: load(CARRY_OVER).new(_shell.bundle.game, next.game).amend(place)
	_shell.load_bundle(next, save, keep_place, amend)


## Why a request cannot be met, or nothing.
func objection(request: Dictionary) -> String:
	var level: Variant = request.get("to", request.get("level", 0.0))
	var is_screen: bool = level is String and level in ["title", "ending"]
	return "" if is_screen or (level is float and level >= 0 and level < _stops()) else "The game has no such level."


func answer(request: Dictionary, bytes: PackedByteArray) -> Variant:
	match request.call:
		"pick":
			return await pointer.find(Vector2(request.x, request.y))
		"point":
			await _point(Vector2(request.x, request.y), request.byTouch)
		"mark":
			if request.chosen:
				_stop_spectating()
			pointer.mark(request.chosen if request.chosen else {})
		"jump":
			_stop_spectating()
			_jump(request.to, request.get("at"))
		"resume":
			_stop_spectating()
			_shell.end_trial()
			_shell.grant("continue")
		"spectate":
			_spectate(request, bytes)
		"pace":
			if _spectator:
				_spectator.speed = request.speed
		"take-back":
			_stop_spectating()
	return null


func _point(at: Vector2, by_touch: bool) -> void:
	# A thumb that is holding a button or a stick is playing.
	if by_touch and THUMB_ACTIONS.any(Input.is_action_pressed):
		return
	var actor: Variant = await pointer.find(at)
	if by_touch and not actor:
		return
	_shell.controls.forget_touch()
	var level := _shell.play.level_index if _shell.stage else 0
	told.emit({"type": "point", "x": at.x, "y": at.y, "level": level, "actor": actor})


## How many places there are to start from: the levels, or the seasons of a game that is one level.
func _stops() -> int:
	var ledger := _ledger()
	return ledger.seasons if ledger else _shell.bundle.game.levels.size()


func _ledger() -> Component:
	for actor: Actor in _shell.play.level.actors:
		if actor.part(&"ledger"):
			return actor.part(&"ledger")
	return null


func _jump(to: Variant, at: Variant) -> void:
	if to is String and to == "title":
		_shell.keep_progress()
		_shell.grant("to-title")
		return
	var last: int = _shell.bundle.game.levels.size() - 1
	_shell.begin_trial(last if to is String else mini(to, last))
	var play := _shell.play
	if to is String:
		play.stars.fill(3)
		play.score = maxi(_shell.progress.best, SAMPLE_SCORE_A_LEVEL * _stops())
		play.phase = "won"
		_shell.progress.note(play, _shell.bundle.data.playHash)
		_shell.open("result")
		return
	var ledger := _ledger()
	if ledger:
		ledger.goals_met = to
		ledger.farm.calendar.season = to
		_shell.progress.view = {"season": _shell.bundle.game.look.season, "since": 0}
	if at:
		load(DROP_IN).new(play.level).put_hero(Vector2(at.x, at.y))
	_shell.open("play")


func _spectate(request: Dictionary, guide: PackedByteArray) -> void:
	if not _spectator:
		_spectator = load(SPECTATOR).new(_shell)
		_spectator.reported.connect(func(news: Dictionary) -> void: told.emit(news.merged({"type": "spectated"})))
		add_child(_spectator)
	pointer.mark({})
	var level := mini(request.level, _shell.bundle.game.levels.size() - 1)
	var guides := []
	guides.resize(level + 1)
	guides.fill(guide.to_int32_array())
	_spectator.begin(level, request.bot, guides, request.seed)
	_spectator.speed = request.speed


func _stop_spectating() -> void:
	if _spectator:
		_spectator.stop()
