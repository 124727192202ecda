## What a wave needs to know of the cast member that it releases.
class_name Breed
extends RefCounted

enum Sort { ENEMY, OBSTACLE, PICKUP, PRIZE, BOOST }

const GIFT_SPEED := 64.0
const BOOST_SCORE := 50
## Shots find their mark in a grid whose cells are twice this wide.
const LARGEST_RADIUS := 16.0

var sort := Sort.ENEMY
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
		sort = Sort.BOOST
		gift = parts.boost.gives
		score = BOOST_SCORE
	elif parts.has("collectible"):
		sort = Sort.PRIZE if parts.collectible.prize else Sort.PICKUP
		score = int(parts.collectible.score)
	else:
		var flier: Dictionary = parts.get("flier", {})
		sort = Sort.OBSTACLE if flier.get("obstacle", false) else Sort.ENEMY
		manner = flier.get("manner", manner)
		speed = flier.get("speed", speed)
		points = int(parts.get("health", {}).get("points", 1))
		score = int(parts.get("health", {}).get("score", 0))
		damage = int(parts.get("harm", {}).get("damage", 1))
		cannon = parts.get("cannon", {})


## Whether taking one counts towards what an exit needs.
func counts_for(needs: String) -> bool:
	match needs:
		"collected":
			return sort == Sort.PICKUP
		"enemy-defeated":
			return sort == Sort.ENEMY
	return needs == "score" and (sort == Sort.ENEMY or sort == Sort.PICKUP or gift == "score")
