## The hero leaps each obstacle of the cast in turn, or flaps over it, with the boss or a friend behind.
extends "res://view/side_parade.gd"

const BEAT_SECONDS := 0.8
const BEAT_HEIGHT := 16.0
const CRUISING := 30.0

var _flap: Dictionary
var _obstacles: Array


func _init(bundle: Bundle, followers: Array[String]) -> void:
	super(bundle, followers.filter(func(role: String) -> bool: return role != "enemy"))
	_flap = bundle.cast_with_role("hero")[0].components.get("flap", {})
	if "enemy" in followers:
		_obstacles = bundle.cast_with_role("hazard") + bundle.cast_with_role("enemy")


func _height_at(seconds: float) -> float:
	if _flap.is_empty():
		return super(seconds)
	var flown := fposmod(seconds / BEAT_SECONDS, 1)
	return CRUISING + 4 * BEAT_HEIGHT * flown * (1 - flown)


func _draw_troupe() -> void:
	var lap := floori(_seconds / LAP_SECONDS)
	for serial: int in range(lap - 1, lap + 3) if _obstacles else []:
		var sheet := _bundle.sprite(_obstacles[posmod(serial, _obstacles.size())].id)
		var ahead := serial * LAP_SECONDS + LEAP_SECONDS / 2 - _seconds
		sheet.draw(_troupe, Vector2(HERO_X + ahead * SPEED, FLOOR), sheet.frame(&"idle", _seconds), Vector2(-1, 1))
	super()
	if _flap.get("borrowedWings"):
		var wings := _bundle.sprite("strap-wings")
		wings.draw(_troupe, Vector2(HERO_X - 7, FLOOR - _height_at(_seconds) - 10), wings.frame(&"idle", _seconds))
