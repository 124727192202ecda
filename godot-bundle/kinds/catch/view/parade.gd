## The hero runs to and fro under falling pickups, while the bad things come down beside them.
extends "res://view/side_parade.gd"

const GAP_SECONDS := 0.45
const FALL_SPEED := 80.0
const SWING := 110.0
const IN_AIR := 7

var _bad: Array


func _init(bundle: Bundle, followers: Array[String]) -> void:
	super(bundle, followers)
	_followers = bundle.cast_with_role("friend" if "friend" in followers else "boss")
	if "enemy" in followers:
		_bad = bundle.cast_with_role("hazard") + bundle.cast_with_role("enemy")


func _show_scenery() -> void:
	_backdrop.look_from(0, 0, _seconds)
	for index: int in _grounds.size():
		_grounds[index].position = Vector2(index * _grounds[index].width, Bundle.VIEW.y - _grounds[index].height)
	for weather: Weather in _weather:
		weather.look_from(Vector2.ZERO, _seconds)


func _hero_x(seconds: float) -> float:
	return Bundle.VIEW.x / 2 + sin(seconds * 0.9) * SWING


func _draw_troupe() -> void:
	for member: Dictionary in _followers:
		_draw_member(member, Vector2(420, FLOOR), &"idle", 0, -1)
	var hero: Dictionary = _bundle.cast_with_role("hero")[0]
	var head := Vector2(_hero_x(_seconds), FLOOR - hero.box.height + 1)
	var first := ceili(_seconds / GAP_SECONDS)
	for serial: int in range(first, first + IN_AIR):
		var moment := serial * GAP_SECONDS
		var above := (moment - _seconds) * FALL_SPEED
		if _pickups:
			_draw_member(_pickups[serial % _pickups.size()], Vector2(_hero_x(moment), head.y - above), &"idle")
		if _bad and (serial % 3 == 0 or not _pickups):
			var x := _hero_x(moment) + (90 if serial & 1 else -90)
			_draw_member(_bad[(serial >> 1) % _bad.size()], Vector2(x, FLOOR - above), &"fall")
	_draw_member(hero, Vector2(head.x, FLOOR), &"run", 0, 1 if _hero_x(_seconds + 0.01) > head.x else -1)
	var holder: String = hero.components.catcher.member
	if _pickups and holder:
		_bundle.sprite(holder).draw(_troupe, head)
