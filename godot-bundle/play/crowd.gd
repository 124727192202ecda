## Shots and swarms: rows in packed arrays, ticked in one loop on a grid, since nodes are too slow by the hundred.
##
## A new row is the last, so `damages[-1] = 3` after `add_shot` changes that shot. Rows keep their order.
class_name Crowd
extends RefCounted

## A chaser has been hurt, and has fallen if its `points` are used up. Its row lasts until the tick ends.
signal struck(index: int, damage: float)

const FOREVER := 1 << 30
const LONG_AGO := -1000
const USUAL_TURN := 0.2
## How many neighbours a chaser steps away from. More would look no better.
const NEIGHBOURS := 4
const SPACING := 17.0
## Pixels by which a hero may brush past walkers, of whom there are many.
const BRUSH := 3.0
const WADING := 0.55
## Chasers wider than this are too heavy to knock back.
const HEAVY_RADIUS := CrowdGrid.LARGEST_RADIUS

## A cast member, a stock picture, or nothing for one that is not drawn.
var casts := PackedStringArray()
## Centres.
var positions := PackedVector2Array()
var velocities := PackedVector2Array()
var radii := PackedFloat32Array()
## Zero for a shot, which flies straight.
var chase_speeds := PackedFloat32Array()
var ticks_left := PackedInt32Array()
var hostile := PackedByteArray()
## A chaser's health, or how many a shot can still hit.
var points := PackedFloat32Array()
var damages := PackedFloat32Array()
## How sharply a chaser turns to the hero. At zero it marches straight on, over anything.
var turns := PackedFloat32Array()
var struck_at := PackedInt32Array()
## A number for each row that no other has had.
var serials := PackedInt32Array()
## The serial that each last met, so that a piercing shot hits once. Actors have negative ones.
var last_met := PackedInt32Array()
var added := 0
## The ids of the Game's cast, so that a snapshot tells its members' rows from those of stock pictures.
var members := PackedStringArray()
## Whether chasers go round walls and wade through pools, as seen from above.
var walks := false
var strikes_actors := true

var _level: Level
var _grid := CrowdGrid.new()
var _is_sorted := false
var _is_ticking := false
var _targets: Array[Actor] = []
var _target_bounds: Array[Rect2] = []


func _init(level: Level) -> void:
	_level = level
	_list_members()


func size() -> int:
	return positions.size()


## `hits` above 1 makes it pierce.
func add_shot(
	cast: String, at: Vector2, velocity: Vector2, ticks: int, hurts_hero: bool, damage := 1.0, hits := 1.0
) -> void:
	added += 1
	casts.append(cast)
	positions.append(at)
	velocities.append(velocity)
	radii.append(_level.crowd_boxes.get(cast, Vector2(8, 8)).x / 2)
	chase_speeds.append(0)
	ticks_left.append(ticks)
	hostile.append(int(hurts_hero))
	points.append(hits)
	damages.append(damage)
	turns.append(0)
	struck_at.append(LONG_AGO)
	serials.append(added)
	last_met.append(0)
	_level.surprises += int(hurts_hero)


func add_chaser(cast: String, at: Vector2, speed: float, health := 1.0, damage := 1.0) -> void:
	add_shot(cast, at, Vector2.ZERO, FOREVER, true, damage, health)
	chase_speeds[-1] = speed
	turns[-1] = USUAL_TURN
	_is_sorted = false


func clear_hostile(area: Rect2) -> void:
	for index: int in positions.size():
		if hostile[index] and area.has_point(positions[index]):
			ticks_left[index] = 0
	# In the middle of a tick, that would shift the rows under the loop.
	if not _is_ticking:
		_sweep()


func move(index: int, to: Vector2) -> void:
	positions[index] = to
	_is_sorted = _is_sorted and radii[index] > CrowdGrid.LARGEST_RADIUS


## The living chasers that touch a circle, in the order of their rows.
func chasers_within(centre: Vector2, radius: float) -> PackedInt32Array:
	if not _is_sorted:
		_is_sorted = true
		_grid.clear(positions.size(), 0)
		for index: int in positions.size():
			if chase_speeds[index] > 0:
				_grid.add(index, positions[index], radii[index])
	return _grid.touching(self, centre, radius)


func hurt(index: int, damage: float, push := Vector2.ZERO) -> void:
	if ticks_left[index] == 0:
		return
	points[index] -= damage
	struck_at[index] = _level.ticks
	if points[index] <= 0:
		ticks_left[index] = 0
	elif turns[index] > 0 and radii[index] <= HEAVY_RADIUS:
		velocities[index] += push
	struck.emit(index, damage)


## Fills the columns that a snapshot from an earlier version lacks, and drops those who have left the cast since.
func restored() -> void:
	_is_sorted = false
	for index: int in range(serials.size(), positions.size()):
		added += 1
		points.append(1)
		damages.append(1)
		turns.append(USUAL_TURN if chase_speeds[index] > 0 else 0.0)
		struck_at.append(LONG_AGO)
		serials.append(added)
		last_met.append(0)
	for index: int in casts.size():
		if casts[index] in members and not _level.crowd_boxes.has(casts[index]):
			ticks_left[index] = 0
	_list_members()
	_sweep()


func tick() -> void:
	if positions.is_empty():
		return
	_is_ticking = true
	var shots := _move_chasers()
	if not shots.is_empty():
		_find_targets()
		_move_shots(shots)
	_is_ticking = false
	_sweep()


## Sorted, since a level that is saved as a scene loses their order.
func _list_members() -> void:
	members = PackedStringArray(_level.crowd_boxes.keys())
	members.sort()


## Returns the other rows, which are shots.
func _move_chasers() -> PackedInt32Array:
	var shots := PackedInt32Array()
	var target := _level.hero.centre()
	var reach := _level.hero.box / 2 - Vector2.ONE * (BRUSH if walks else 0.0)
	var now := _level.ticks
	var terrain := _level.grid
	_grid.clear(positions.size(), now)
	_is_sorted = true
	for index: int in positions.size():
		if chase_speeds[index] == 0:
			shots.append(index)
			continue
		if ticks_left[index] == 0:
			continue
		var step := velocities[index]
		var at := positions[index] + step
		var radius := radii[index]
		var turn := turns[index]
		if walks and turn > 0:
			var tile := terrain.at(at)
			if tile == Tiles.WATER:
				at -= step * (1 - WADING)
			elif tile == Tiles.SOLID:
				at = _round_wall(index, at - step, step)
		positions[index] = at
		var neighbour := _grid.add(index, at, radius)
		# Half of them steer in each tick.
		if turn > 0 and (serials[index] + now) & 1:
			var wanted := at.direction_to(target)
			if neighbour >= 0:
				wanted += _elbow_room(at, neighbour)
			velocities[index] = step.lerp(wanted * chase_speeds[index], turn)
		if absf(at.x - target.x) - reach.x < radius and absf(at.y - target.y) - reach.y < radius and damages[index] > 0:
			Health.strike(_level.hero, ceili(damages[index]), at, casts[index])
	return shots


## Each keeps to its own side, so that none dithers in front of a wall.
func _round_wall(index: int, from: Vector2, step: Vector2) -> Vector2:
	var terrain := _level.grid
	if terrain.at(from) == Tiles.SOLID:
		return from + step
	var ahead := (Vector2(step.x, 0) if absf(step.x) > absf(step.y) else Vector2(0, step.y)).sign() * step.length()
	for way: Vector2 in [ahead, ahead.orthogonal() * (1 if serials[index] & 2 else -1)]:
		if terrain.at(from + way) != Tiles.SOLID:
			return from + way
	return from + step


func _elbow_room(at: Vector2, first: int) -> Vector2:
	var push := Vector2.ZERO
	var other := first
	for _neighbour: int in NEIGHBOURS:
		var apart := at - positions[other]
		if apart.length_squared() < SPACING * SPACING:
			push += apart.normalized()
		other = _grid.next[other]
		if other < 0:
			break
	return push * 1.6


func _find_targets() -> void:
	_targets.clear()
	_target_bounds.clear()
	if not strikes_actors or not hostile.has(0):
		return
	for actor: Actor in _level.awake:
		if not actor.gone and actor.part(&"health"):
			_targets.append(actor)
			_target_bounds.append(actor.bounds())


func _move_shots(shots: PackedInt32Array) -> void:
	var hero := _level.hero
	var target := hero.centre()
	var reach := hero.box / 2
	var terrain := _level.grid
	var has_chasers := shots.size() < positions.size()
	for index: int in shots:
		if ticks_left[index] == 0:
			continue
		var at := positions[index] + velocities[index]
		positions[index] = at
		ticks_left[index] -= 1
		if hostile[index]:
			var away := (at - target).abs() - reach
			if away.x < radii[index] and away.y < radii[index]:
				ticks_left[index] = 0
				Health.strike(hero, ceili(damages[index]), at, casts[index])
		elif not (_targets and _hit_actor(index, at)) and has_chasers:
			_hit_chaser(index, at)
		if terrain.is_solid(floori(at.x / Tiles.SIZE), floori(at.y / Tiles.SIZE)):
			ticks_left[index] = 0


func _hit_actor(index: int, at: Vector2) -> bool:
	var radius := radii[index]
	for place: int in _target_bounds.size():
		if not _target_bounds[place].grow(radius).has_point(at):
			continue
		var actor := _targets[place]
		var serial := -1 - actor.get_index()
		if not actor.gone and last_met[index] != serial:
			_spend(index, serial)
			Health.strike(actor, ceili(damages[index]), at, casts[index])
			return true
	return false


func _hit_chaser(index: int, at: Vector2) -> void:
	for other: int in _grid.touching(self, at, radii[index]):
		if last_met[index] != serials[other] and last_met[other] != serials[index]:
			last_met[other] = serials[index]
			_spend(index, serials[other])
			hurt(other, damages[index], velocities[index].normalized())
			return


func _spend(shot: int, met: int) -> void:
	last_met[shot] = met
	points[shot] -= 1
	if points[shot] <= 0:
		ticks_left[shot] = 0


func _sweep() -> void:
	var index := ticks_left.rfind(0)
	while index >= 0:
		_is_sorted = false
		casts.remove_at(index)
		positions.remove_at(index)
		velocities.remove_at(index)
		radii.remove_at(index)
		chase_speeds.remove_at(index)
		ticks_left.remove_at(index)
		hostile.remove_at(index)
		points.remove_at(index)
		damages.remove_at(index)
		turns.remove_at(index)
		struck_at.remove_at(index)
		serials.remove_at(index)
		last_met.remove_at(index)
		index = ticks_left.rfind(0, index - 1) if index > 0 else -1
