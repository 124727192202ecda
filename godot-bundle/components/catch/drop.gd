## One thing that falls in a wave: what it is, and when and where it is due. All of it follows from the Game.
class_name Drop
extends RefCounted

const TOP := -14.0
const LONGEST_FALL := 420.0
const TOSS := 46.0
const SWAY := 22.0

var member: String
var size: Vector2
var score := 0
var damage := 0
var is_harmful := false
var is_pickup := false
var perk := ""
var descent := "plummet"
var speed := 90.0
## Its place in the order of the whole level, from 0 to 1.
var order := 0.0
## When it reaches the rim of the basket, in ticks of its wave.
var due := 0.0
var fall_ticks := 0.0
var lane := 0.0
var is_aimed := false


func _init(level: Level, id: String) -> void:
	var parts := LevelBuilder.parts_of(level, id)
	member = id
	size = level.crowd_boxes.get(id, Vector2(14, 14))
	score = parts.get("collectible", {}).get("score", 0)
	is_harmful = parts.has("harm")
	damage = parts.get("harm", {}).get("damage", 0)
	is_pickup = id.begins_with("pickup")
	perk = parts.get("perkToken", {}).get("perk", "")
	descent = parts.get("faller", {}).get("descent", descent)
	speed = parts.get("faller", {}).get("speed", 70.0)


func released() -> float:
	return due - fall_ticks


## 0 as it sets off, and 1 at the rim.
func share_at(clock: float) -> float:
	return (clock - released()) / fall_ticks


## However it sets off and sways, it is straight above `target` by the time that it gets there.
func centre_at(clock: float, origin: Vector2, target: Vector2) -> Vector2:
	var share := share_at(clock)
	var left := maxf(0, 1 - share)
	var at := Vector2(lerpf(target.x, origin.x, left * left), lerpf(origin.y, target.y, share))
	if origin.y > TOP:
		at.y -= 4 * TOSS * share * (1 - share)
	if descent == "flutter":
		at.x += (Route.swing(share * 3.5 + due) * 2 - 1) * SWAY * minf(1, minf(share, left) * 3)
	return at
