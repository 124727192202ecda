## The hero winds down a road of food, tail and all, with the others behind.
extends "res://view/overhead_parade.gd"

const LENGTH := 144.0
const FOLLOWER_GAP := 28.0

var _tail: WindingTail


class WindingTail:
	extends Tail
	var head := Vector2.ZERO
	## Given how far behind the head, how far from the middle of the road.
	var swerve: Callable

	func _spot(behind: float) -> Vector3:
		return Vector3(head.x - behind, head.y + swerve.call(behind), 0)


func _init(bundle: Bundle, followers: Array[String]) -> void:
	super(bundle, followers)
	_tail = WindingTail.new(bundle)
	_tail.head = HERO - Vector2(0, 8)
	_tail.swerve = _swerve_behind
	_tail.length = LENGTH
	_tail.is_walking = true


func _swerve_behind(behind: float) -> float:
	return _swerve(_seconds * SPEED + HERO.x - behind)


func _draw_troupe() -> void:
	_draw_pickups()
	for index: int in mini(_followers.size(), 4):
		var behind := LENGTH + FOLLOWER_GAP * (index + 1)
		_draw_member(_followers[index], HERO + Vector2(-behind, _swerve_behind(behind)), &"run", index * 0.13)
	_tail.seconds = _seconds
	_tail.draw(_troupe)
	if not _tail.draw_head(_troupe, Color.WHITE, false):
		_draw_member(_bundle.cast_with_role("hero")[0], HERO + Vector2(0, _swerve_behind(0)), &"run")
