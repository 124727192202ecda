## The cast on an endless journey through its scenery, behind the title and the ending.
class_name Parade
extends Node2D

var reduced_motion := false

var _bundle: Bundle
var _troupe := Node2D.new()
var _followers: Array
var _pickups: Array
var _seconds := 1.4


## `followers` are the roles that go with the hero: enemies at the start, and friends at the end.
func _init(bundle: Bundle, followers: Array[String]) -> void:
	_bundle = bundle
	for role: String in followers:
		_followers.append_array(bundle.cast_with_role(role))
	_pickups = bundle.cast_with_role("pickup")
	_troupe.draw.connect(_draw_troupe)


## The one that suits the Bundle's scenery.
static func create(bundle: Bundle, followers: Array[String]) -> Parade:
	var own: Variant = Registry.option(bundle.game.kind, &"PARADE")
	if own:
		return load(own).new(bundle, followers)
	if bundle.data.has("strata"):
		return load("res://view/flight_parade.gd").new(bundle, followers)
	if bundle.data.has("overhead"):
		return load("res://view/overhead_parade.gd").new(bundle, followers)
	return load("res://view/side_parade.gd").new(bundle, followers)


## The same scenery, still and empty.
static func still(bundle: Bundle) -> Array[Node2D]:
	if bundle.data.has("strata"):
		var air := Node2D.new()
		air.add_child(FlightScenery.new(bundle, 0))
		return [air]
	if bundle.data.has("overhead"):
		var land := OverheadGround.new(bundle, OverheadGround.TITLE, true)
		land.scroll_to(Vector2.ZERO)
		return [land]
	var ground := Ground.new(bundle, Ground.TITLE)
	ground.position.y = Bundle.VIEW.y - ground.height
	return [Backdrop.new(bundle), ground]


func _process(delta: float) -> void:
	if not reduced_motion:
		_seconds += delta
	_show_scenery()
	_troupe.queue_redraw()


func _show_scenery() -> void:
	pass


func _draw_troupe() -> void:
	pass


## Those of the followers who have a role.
func _among_followers(role: String) -> Array:
	return _followers.filter(func(member: Dictionary) -> bool: return member.role == role)


func _draw_member(member: Dictionary, feet: Vector2, action: StringName, phase := 0.0, facing := 1.0) -> void:
	var sheet := _bundle.sprite(member.id)
	sheet.draw(_troupe, feet, sheet.frame(action, _seconds + phase), Vector2(facing, 1))
