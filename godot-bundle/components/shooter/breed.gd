## What a wave needs to know of the cast member that it releases.
class_name Breed
extends RefCounted

const GIFT_SPEED := 64.0
const BOOST_SCORE := 50
## Shots find their mark in a grid whose cells are twice this wide.
const LARGEST_RADIUS := 16.0

## What is announced when one is shot down or picked up.
var event := &"enemy-defeated"
var is_hostile := true
var manner := "drifter"
var speed := GIFT_SPEED
var radius := 8.0
var points := 1
var score := 0
var damage := 1
var gift := ""
## The parameters of its cannon, if it has one.
var cannon := {}


func _init(level: Level, member: String) -> void:
	var parts := LevelBuilder.parts_of(level, member)
	var box: Vector2 = level.crowd_boxes.get(member, Vector2(16, 16))
	radius = minf((box.x + box.y) / 4, LARGEST_RADIUS)
	is_hostile = not parts.has("boost") and not parts.has("collectible")
	if parts.has("boost"):
		gift = parts.boost.gives
		event = &"hoop-passed" if gift == "score" else &"boosted"
		score = BOOST_SCORE
	elif parts.has("collectible"):
		event = &"prize-found" if parts.collectible.prize else &"collected"
		score = int(parts.collectible.score)
	else:
		var flier: Dictionary = parts.get("flier", {})
		event = &"obstacle-broken" if flier.get("obstacle", false) else event
		manner = flier.get("manner", manner)
		speed = flier.get("speed", speed)
		points = int(parts.get("health", {}).get("points", 1))
		score = int(parts.get("health", {}).get("score", 0))
		damage = int(parts.get("harm", {}).get("damage", 1))
		cannon = parts.get("cannon", {})


## Whether taking one counts towards what an exit needs.
func counts_for(needs: String) -> bool:
	return event in FlightStars.TASKS if needs == "score" else event == needs
