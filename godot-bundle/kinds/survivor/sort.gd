## One cast member that comes in numbers and has no nodes: an enemy of the horde, or a pickup that they drop.
class_name HordeSort
extends RefCounted

var cast: String
## The cast member that it looks like as giants, veterans or runts, where it has such a look.
var guises: Dictionary[StringName, String] = {}
var count := 0
## Pixels a tick, and zero for a pickup.
var speed: float
var points: float
var damage: float
var score: int
## The parameters of its `spit`, if it has one.
var gun: Dictionary


func _init(id: String, parts: Dictionary) -> void:
	cast = id
	speed = parts.get("pursue", {}).get("speed", 0.0) / Play.TICKS_PER_SECOND
	points = parts.get("health", {}).get("points", 1)
	damage = parts.get("harm", {}).get("damage", 0)
	score = parts.get("health", parts.get("collectible", {})).get("score", 5)
	gun = parts.get("spit", {})


## The one with the largest share still to come, or -1. `favoured` comes a little ahead of its turn.
static func next_of(sorts: Array[HordeSort], given: PackedInt32Array, favoured := -1) -> int:
	var next := -1
	var most := 0.0
	for index: int in sorts.size():
		if given[index] < sorts[index].count:
			var share := 1 - float(given[index]) / sorts[index].count + (0.2 if index == favoured else 0.0)
			if share > most:
				most = share
				next = index
	return next
