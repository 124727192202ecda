## Draws a cast member on the road: on its own wheels, under a rider, in a kart or dinghy, on foot or in the air.
class_name Racers
extends RefCounted

const CRAFTS: Array[String] = ["blue-craft", "green-craft", "violet-craft"]
const SADDLE := Vector2(1, 7)
const HOVER := 7.0
## A driver shorter than this is propped up, to be seen over the side.
const SHORT := 18.0

var _bundle: Bundle
var _on: CanvasItem
var _members := {}


## How one is shown in one frame.
class Showing:
	extends RefCounted
	var cast: String
	var feet: Vector2
	var serial := 0
	var seconds := 0.0
	var is_moving := true
	var is_boosting := false
	var is_oncoming := false
	var is_spinning := false
	## Pixels south for each pixel along.
	var tilt := 0.0
	var lift := 0.0
	var tint := Color.WHITE


func _init(bundle: Bundle, on: CanvasItem) -> void:
	_bundle = bundle
	_on = on
	for member: Dictionary in bundle.game.cast:
		_members[member.id] = member


## From the ground to the top of its head.
func height_of(cast: String) -> float:
	return _members[cast].box.height + {"kart": 11.0, "air": HOVER + 5, "saddle": 13.0}.get(_travels(cast), 5.0)


## A strict palette has no colour for one.
func draw_shadow(feet: Vector2, half: float) -> void:
	if _bundle.data.tinted:
		for rows: Rect2 in [Rect2(-half, -3, half * 2, 4), Rect2(3 - half, 1, half * 2 - 6, 1)]:
			_on.draw_rect(Rect2(feet.round() + rows.position, rows.size), Color(_bundle.colour("ink"), 0.3))


func draw(shown: Showing) -> void:
	var member: Dictionary = _members[shown.cast]
	var travels := _travels(shown.cast)
	var feet := (shown.feet - Vector2(0, shown.lift)).round()
	if travels == "air":
		feet.y -= HOVER + roundf(sin(shown.seconds * 4 + shown.serial) * 1.4)
	var is_turned := shown.is_oncoming != (shown.is_spinning and int(shown.seconds * 12) % 2 == 0)
	var facing := -1.0 if is_turned else 1.0
	# Sheared, as the road is, which keeps its pixels whole where turning would not.
	var lean := Transform2D(Vector2(facing, shown.tilt), Vector2.DOWN, Vector2.ZERO)
	lean.origin = feet - lean * feet
	_on.draw_set_transform_matrix(lean)
	if shown.is_boosting and (travels != "feet" or member.role == "hero"):
		_part("race-flame", feet + Vector2(-maxf(member.box.width / 2, 13) - 11, -2), shown)
	var sheet := _bundle.sprite(shown.cast)
	if travels == "kart":
		var seat := Vector2(-2, -8 if member.box.height < SHORT or member.role == "boss" else -4)
		sheet.draw(_on, feet + seat, sheet.frame(&"idle", shown.seconds), Vector2.ONE, shown.tint)
		_part(_craft_of(member, shown.serial), feet, shown)
	else:
		var frame := sheet.frame(&"run" if shown.is_moving else &"idle", shown.seconds * 1.5)
		sheet.draw(_on, feet, frame, Vector2.ONE, shown.tint)
		if travels == "saddle" and member.role != "boss":
			_part("race-rider", feet - SADDLE, shown)
	_on.draw_set_transform(Vector2.ZERO)


func _part(picture: String, feet: Vector2, shown: Showing) -> void:
	var sheet := _bundle.sprite(picture)
	sheet.draw(_on, feet, sheet.frame(&"idle", shown.seconds if shown.is_moving else 0.0), Vector2.ONE, shown.tint)


func _travels(cast: String) -> String:
	return _members[cast].components.get("seat", {}).get("travels", "kart")


func _craft_of(member: Dictionary, serial: int) -> String:
	return {"hero": "red-craft", "boss": "champion-craft"}.get(member.role, CRAFTS[serial % CRAFTS.size()])
