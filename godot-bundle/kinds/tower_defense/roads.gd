## A map as a lattice of plots, two tiles square, and the routes that its road gives. `plots.ts` reads it the same way.
class_name DefenceRoads
extends RefCounted

const COLUMNS := 15
const ROWS := 7
const PLOTS := COLUMNS * ROWS
const PLOT := 32.0
const FIELD := Rect2(0, 16, COLUMNS * PLOT, ROWS * PLOT)
const STEPS: Array[Vector2i] = [Vector2i.RIGHT, Vector2i.DOWN, Vector2i.UP, Vector2i.LEFT]
const CORNERS: Array[Vector2] = [Vector2(-8, -8), Vector2(8, -8), Vector2(-8, 8), Vector2(8, 8)]
const MOST_BRANCHES := 3
## A branch is one only if this many of its plots are on no other, and it is taken only if it is not much longer.
const FEWEST_OWN_PLOTS := 4
const USED_COST := 2.5
const BEND := 10.0
## Invaders stop this far short of the middle of what is defended.
const DOORSTEP := 14.0

## Each has a point for every pixel of its length. Those on the road come first, and then a flight from each gate.
var routes: Array[PackedVector2Array] = []
var road_routes := 0
var gates := PackedVector2Array()

var _firm := PackedByteArray()
## The middles of each plot's road tiles.
var _paving: Array[PackedVector2Array] = []


func _init(level: Level, keep: Vector2) -> void:
	_survey(level.grid)
	var last := plot_at(keep + Vector2.UP)
	var firsts: Array[int] = []
	for actor: Actor in level.actors:
		if actor.part(&"inlet"):
			firsts.append(plot_at(actor.position + Vector2.UP))
	if firsts.is_empty():
		firsts.append(0)
	for first: int in firsts:
		gates.append(_waypoint(first))
		for branch: PackedInt32Array in _branches(first, last):
			routes.append(_traced(Array(branch).map(_waypoint)))
	road_routes = routes.size()
	for gate: Vector2 in gates:
		routes.append(_traced([gate, _waypoint(last)]))
	for plot: int in firsts + [last]:
		_firm[plot] = 0


static func plot_at(point: Vector2) -> int:
	var cell := Vector2i(((point - FIELD.position) / PLOT).floor()).clamp(
		Vector2i.ZERO, Vector2i(COLUMNS - 1, ROWS - 1)
	)
	return cell.y * COLUMNS + cell.x


static func middle_of(plot: int) -> Vector2:
	return FIELD.position + Vector2(plot % COLUMNS + 0.5, floorf(plot / float(COLUMNS)) + 0.5) * PLOT


## Whether a tower can stand there.
func is_firm(plot: int) -> bool:
	return _firm[plot] == 1


## Invaders take the routes in turn.
func route_for(serial: int, flies: bool) -> int:
	return road_routes + serial % gates.size() if flies else serial % road_routes


func _survey(grid: Tiles) -> void:
	for plot: int in PLOTS:
		var paving := PackedVector2Array()
		var firm := 0
		for corner: Vector2 in CORNERS:
			var tile := char(grid.at(middle_of(plot) + corner))
			firm += int(tile in "._")
			if tile in ":=":
				paving.append(middle_of(plot) + corner)
		_paving.append(paving)
		_firm.append(int(firm == CORNERS.size()))


func _waypoint(plot: int) -> Vector2:
	var sum := Vector2.ZERO
	for tile: Vector2 in _paving[plot]:
		sum += tile
	return (sum / _paving[plot].size()).round() if _paving[plot] else middle_of(plot)


func _are_joined(one: int, other: int) -> bool:
	for here: Vector2 in _paving[one]:
		for there: Vector2 in _paving[other]:
			if here.distance_squared_to(there) == Tiles.SIZE * Tiles.SIZE:
				return true
	return false


## The shortest way, and then others, found by making the plots that have been used dearer. A broken road is cut across.
func _branches(first: int, last: int) -> Array[PackedInt32Array]:
	var used := {}
	var branches: Array[PackedInt32Array] = []
	while branches.size() < MOST_BRANCHES:
		var way := _cheapest(first, last, used)
		var own := Array(way).filter(func(plot: int) -> bool: return not used.has(plot))
		if branches and own.size() < FEWEST_OWN_PLOTS:
			break
		branches.append(way if way else PackedInt32Array([first, last]))
		for plot: int in way:
			used[plot] = true
	return branches


func _cheapest(first: int, last: int, used: Dictionary) -> PackedInt32Array:
	var costs := {first: 0.0}
	var came_from := {}
	var open: Array[int] = [first]
	for plot: int in open:
		for step: Vector2i in STEPS:
			var next := plot_at(middle_of(plot) + Vector2(step) * PLOT)
			var cost: float = costs[plot] + (USED_COST if used.has(next) else 1.0)
			if next != plot and cost < costs.get(next, INF) and _are_joined(plot, next):
				costs[next] = cost
				came_from[next] = plot
				open.append(next)
	var way := PackedInt32Array([last] if came_from.has(last) else [])
	while way and way[0] != first:
		way.insert(0, came_from[way[0]])
	return way


## Cuts each corner, and begins out of sight where the gate is at the side of the map.
func _traced(waypoints: Array) -> PackedVector2Array:
	var gate: Vector2 = waypoints[0]
	if gate.x < PLOT or gate.x > FIELD.end.x - PLOT:
		waypoints.push_front(Vector2(-12.0 if gate.x < PLOT else FIELD.end.x + 12, gate.y))
	var at: Vector2 = waypoints[0]
	var points := PackedVector2Array([at])
	for index: int in range(1, waypoints.size()):
		var corner: Vector2 = waypoints[index]
		var short := DOORSTEP if index == waypoints.size() - 1 else BEND
		while at.distance_to(corner) > short:
			at = at.move_toward(corner, 1)
			points.append(at)
		if index + 1 < waypoints.size():
			var beyond := corner.move_toward(waypoints[index + 1], BEND)
			while at.distance_to(beyond) > 1:
				at = at.move_toward(beyond, 1)
				points.append(at)
	return points
