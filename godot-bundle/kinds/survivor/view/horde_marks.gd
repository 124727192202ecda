## What is drawn over the horde: the fallen, damage numbers, health bars, crowns, and who is about to fire.
class_name HordeMarks
extends Node2D

const FALL_TICKS := 5
const PUFF_TICKS := 3
const PUFF_FRAMES := 5
const NUMBER_TICKS := 26
const MOST_NUMBERS := 14
const MOST_FALLEN := 60
## Numbers show damage in tenths of a hit, and from this many they are bright.
const BIG_NUMBER := 40
## After the ten digits comes the block that goes behind each.
const BLOCK_FRAME := 10
const BAR := Vector2(22, 2)

var _bundle: Bundle
var _level: Level
var _run: HordeRun
var _stamps: Stamps
var _paints: HordePaints
var _fallen: Array[Mark] = []
var _numbers: Array[Mark] = []
var _hero_feet := Vector2.ZERO
var _between := 1.0


class Mark:
	extends RefCounted
	var text: String
	var at: Vector2
	var began: int

	func _init(words: String, place: Vector2, tick: int) -> void:
		text = words
		at = place
		began = tick


func _init(bundle: Bundle, level: Level) -> void:
	_bundle = bundle
	_level = level
	_run = HordeRun.of(level)
	_stamps = Stamps.new(bundle)
	_paints = HordePaints.new(bundle)
	level.crowd.struck.connect(_on_struck)


func fell(cast: String, at: Vector2) -> void:
	_fallen.append(Mark.new(cast, at, _level.ticks))
	if _fallen.size() > MOST_FALLEN:
		_fallen.pop_front()


func puff(at: Vector2) -> void:
	fell("", at)


func show_frame(between: float, hero_feet: Vector2) -> void:
	_hero_feet = hero_feet
	_between = between
	queue_redraw()


func _on_struck(row: int, damage: float) -> void:
	_forget(_numbers, NUMBER_TICKS)
	if _numbers.size() < MOST_NUMBERS:
		var at := _level.crowd.positions[row] + Vector2(_level.ticks * 7 % 11 - 5, -_level.crowd.radii[row] - 6)
		_numbers.append(Mark.new(str(roundi(damage * 10)), at, _level.ticks))


func _forget(marks: Array[Mark], life: int) -> void:
	while marks and _level.ticks - marks[0].began >= life:
		marks.pop_front()


func _draw() -> void:
	_forget(_fallen, FALL_TICKS + PUFF_TICKS * (PUFF_FRAMES - 1))
	_forget(_numbers, NUMBER_TICKS)
	for mark: Mark in _fallen:
		var age := _level.ticks - mark.began
		if age < FALL_TICKS and mark.text:
			var frame := _bundle.sprite(mark.text).frame(&"hurt", 0)
			_stamps.add(mark.text, mark.at, frame, -1 if mark.at.x > _level.hero.position.x else 1, SpriteSheet.FLASH)
		else:
			_stamps.add(
				"horde-puff", mark.at, clampi(1 + floori(float(age - FALL_TICKS) / PUFF_TICKS), 0, PUFF_FRAMES - 1)
			)
	_stamps.draw(self)
	for serial: int in _run.horde.elites:
		_draw_elite(_run.row_of(serial), _run.horde.elites[serial])
	var gunnery := _run.horde.actor.part(&"gunnery")
	if gunnery and _run.row_of(gunnery.gunner) >= 0:
		_stamps.add("warning-icon", _head_of(_run.row_of(gunnery.gunner)) - Vector2(0, 8))
	for mark: Mark in _numbers:
		_add_number(mark)
	_stamps.draw(self)
	# In a crowd there is no time to look at the corner.
	var health: Health = _level.hero.part(&"health")
	if health and not _level.hero.gone:
		_draw_bar(_hero_feet + Vector2(0, 3), float(health.left()) / health.points, _paints.life)


func _head_of(row: int) -> Vector2:
	var crowd := _level.crowd
	var at := crowd.positions[row] - crowd.velocities[row] * (1 - _between)
	return (at - Vector2(0, _bundle.sprite(crowd.casts[row]).size.y / 2)).round()


func _draw_elite(row: int, full: float) -> void:
	if row < 0:
		return
	var head := _head_of(row)
	_draw_bar(head - Vector2(0, 3), _level.crowd.points[row] / full, _paints.warm)
	_stamps.add("horde-crown", head - Vector2(0, 9))


func _draw_bar(top: Vector2, share: float, colour: Color) -> void:
	var bar := Rect2(top - Vector2(BAR.x / 2, 0), BAR)
	draw_rect(bar.grow(1), _paints.ink)
	draw_rect(Rect2(bar.position, Vector2(ceilf(BAR.x * maxf(0, share)), BAR.y)), colour)


func _add_number(mark: Mark) -> void:
	var at := mark.at - Vector2(mark.text.length() * 2 - 2, sqrt(_level.ticks - mark.began) * 2.2)
	var tint := _paints.warm if int(mark.text) >= BIG_NUMBER else Color.WHITE
	for index: int in mark.text.length():
		_stamps.add("horde-digits", at + Vector2(index * 4, 0), BLOCK_FRAME, 1, _paints.ink)
	for index: int in mark.text.length():
		_stamps.add("horde-digits", at + Vector2(index * 4, 0), int(mark.text[index]), 1, tint)
