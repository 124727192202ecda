## Shots and swarms: rows in packed arrays, ticked in one loop on a grid, since nodes are too slow by the hundred.
class_name Crowd
extends RefCounted

const FOREVER := 1 << 30
const CELL := 16.0
## A power of two.
const BUCKETS := 1024
## How many neighbours a chaser steps away from. More would look no better.
const NEIGHBOURS := 3
const SPACING := 12.0

var casts := PackedStringArray()
## Centres.
var positions := PackedVector2Array()
var velocities := PackedVector2Array()
var radii := PackedFloat32Array()
## Zero for a shot, which flies straight.
var chase_speeds := PackedFloat32Array()
var ticks_left := PackedInt32Array()
var hostile := PackedByteArray()

var _level: Level
var _first_in_bucket := PackedInt32Array()
var _next_in_bucket := PackedInt32Array()


func _init(level: Level) -> void:
	_level = level
	_first_in_bucket.resize(BUCKETS)


func size() -> int:
	return positions.size()


func add_shot(cast: String, at: Vector2, velocity: Vector2, ticks: int, hurts_hero: bool) -> void:
	casts.append(cast)
	positions.append(at)
	velocities.append(velocity)
	radii.append(_level.crowd_boxes.get(cast, Vector2(8, 8)).x / 2)
	chase_speeds.append(0)
	ticks_left.append(ticks)
	hostile.append(int(hurts_hero))
	_level.surprises += int(hurts_hero)


func add_chaser(cast: String, at: Vector2, speed: float) -> void:
	add_shot(cast, at, Vector2.ZERO, FOREVER, true)
	chase_speeds[-1] = speed


func clear_hostile(area: Rect2) -> void:
	for index: int in positions.size():
		if hostile[index] and area.has_point(positions[index]):
			ticks_left[index] = 0
	_sweep()


func tick() -> void:
	if positions.is_empty():
		return
	_sort_chasers()
	var hero := _level.hero
	var target := hero.centre()
	var reach := hero.box / 2
	for index: int in positions.size():
		var at := positions[index]
		var chases := chase_speeds[index] > 0
		if chases:
			var wanted := at.direction_to(target) + _elbow_room(index, at)
			velocities[index] = velocities[index].lerp(wanted * chase_speeds[index], 0.1)
		at += velocities[index]
		positions[index] = at
		if not chases:
			_fly(index, at)
		var away := (at - target).abs() - reach
		if hostile[index] and away.x < radii[index] and away.y < radii[index]:
			Health.strike(hero, 1, at, casts[index])
			if not chases:
				ticks_left[index] = 0
	_sweep()


func _bucket(at: Vector2) -> int:
	return (floori(at.x / CELL) + floori(at.y / CELL) * 37) & (BUCKETS - 1)


func _sort_chasers() -> void:
	_first_in_bucket.fill(-1)
	_next_in_bucket.resize(positions.size())
	for index: int in positions.size():
		if chase_speeds[index] > 0:
			var bucket := _bucket(positions[index])
			_next_in_bucket[index] = _first_in_bucket[bucket]
			_first_in_bucket[bucket] = index


func _elbow_room(index: int, at: Vector2) -> Vector2:
	var push := Vector2.ZERO
	var other := _next_in_bucket[index]
	for _neighbour: int in NEIGHBOURS:
		if other < 0:
			break
		var apart := at - positions[other]
		if apart.length_squared() < SPACING * SPACING:
			push += apart.normalized()
		other = _next_in_bucket[other]
	return push


func _fly(index: int, at: Vector2) -> void:
	ticks_left[index] -= 1
	var hit := not hostile[index] and (_hit_actor(index, at) or _hit_chaser(index, at))
	if hit or _level.grid.is_solid(Tiles.cell(at.x), Tiles.cell(at.y)):
		ticks_left[index] = 0


func _hit_actor(index: int, at: Vector2) -> bool:
	for actor: Actor in _level.awake:
		if not actor.gone and actor.bounds().grow(radii[index]).has_point(at) and actor.part(&"health"):
			Health.strike(actor, 1, at, casts[index])
			return true
	return false


func _hit_chaser(index: int, at: Vector2) -> bool:
	for y: int in range(-1, 2):
		for x: int in range(-1, 2):
			var other := _first_in_bucket[_bucket(at + Vector2(x, y) * CELL)]
			while other >= 0:
				if ticks_left[other] > 0 and at.distance_to(positions[other]) < radii[index] + radii[other]:
					ticks_left[other] = 0
					return true
				other = _next_in_bucket[other]
	return false


func _sweep() -> void:
	var index := ticks_left.rfind(0)
	while index >= 0:
		for column: Variant in [casts, positions, velocities, radii, chase_speeds, ticks_left, hostile]:
			column.remove_at(index)
		index = ticks_left.rfind(0)
