## Draws those of a level's shots and swarms that are in view, smoothly between ticks.
class_name CrowdView
extends Node2D

const FLASH_TICKS := 4
const MARGIN := 32.0
## A swarm's members are out of step by this many different frames.
const STEPS := 4
## A shot that is this much wider than tall points the way it flies.
const LONG := 1.3
const ROW_BITS := 14

## Swarms, which a stage may move under its actors. Shots stay on top.
var chasers := Node2D.new()
## The cast members whose shots are turned the way they fly, beside those with long pictures. They face right.
var turned: Array[String] = []

var _bundle: Bundle
var _level: Level
var _stamps: Stamps
var _between := 1.0
var _seen := Rect2()
## For each cast member in this frame, its frames by step.
var _frames: Dictionary[String, PackedInt32Array] = {}


func _init(bundle: Bundle, level: Level) -> void:
	_bundle = bundle
	_level = level
	_stamps = Stamps.new(bundle)
	chasers.show_behind_parent = true
	chasers.draw.connect(_draw_chasers)
	add_child(chasers)


func show_frame(view: Rect2, between: float) -> void:
	_between = between
	_seen = view.grow(MARGIN)
	_frames.clear()
	queue_redraw()
	chasers.queue_redraw()


func _draw() -> void:
	var crowd := _level.crowd
	# What hurts is drawn last, so that nothing hides it.
	for hostile: int in 2:
		for index: int in crowd.size():
			if crowd.chase_speeds[index] == 0 and crowd.hostile[index] == hostile:
				_add_shot(crowd, index)
		_stamps.draw(self)


func _add_shot(crowd: Crowd, index: int) -> void:
	var velocity := crowd.velocities[index]
	var at := crowd.positions[index] - velocity * (1 - _between)
	if not _seen.has_point(at):
		return
	var cast := crowd.casts[index]
	var frame := _frame(cast, crowd.serials[index])
	var size := _bundle.sprite(cast).size
	if velocity.y != 0 and (size.x > size.y * LONG or cast in turned):
		_stamps.add_turned(cast, at, frame, velocity.normalized())
	else:
		_stamps.add(cast, at, frame, -1 if velocity.x < 0 else 1)


func _draw_chasers() -> void:
	var crowd := _level.crowd
	var hero_x := _level.hero.position.x
	var from_top := PackedInt32Array()
	for index: int in crowd.size():
		if crowd.chase_speeds[index] > 0 and _seen.has_point(crowd.positions[index]) and crowd.casts[index]:
			from_top.append(int(crowd.positions[index].y - _seen.position.y) << ROW_BITS | index)
	from_top.sort()
	for key: int in from_top:
		var index := key & ((1 << ROW_BITS) - 1)
		var velocity := crowd.velocities[index]
		var at := crowd.positions[index] - velocity * (1 - _between)
		# Jostling would flip them to and fro, so those who chase face the hero.
		var heading := hero_x - at.x if crowd.turns[index] > 0 else velocity.x
		var tint := SpriteSheet.FLASH if _level.ticks - crowd.struck_at[index] < FLASH_TICKS else Color.WHITE
		var cast := crowd.casts[index]
		_stamps.add(cast, at, _frame(cast, crowd.serials[index]), -1 if heading < 0 else 1, tint)
	_stamps.draw(chasers)


func _frame(cast: String, serial: int) -> int:
	if not _frames.has(cast):
		var frames := PackedInt32Array()
		for step: int in STEPS:
			frames.append(_bundle.sprite(cast).frame(&"run", float(_level.ticks) / Play.TICKS_PER_SECOND + step * 0.11))
		_frames[cast] = frames
	return _frames[cast][serial % STEPS]
