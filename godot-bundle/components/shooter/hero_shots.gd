## The hero's shots in flight, filed in a grid so that hundreds of enemies can each ask what has hit them.
class_name HeroShots
extends Component

## Twice the furthest that a hit can reach, so that four cells hold all candidates.
const CELL := 2 * (Breed.LARGEST_RADIUS + RADIUS)
const RADIUS := 4.0
const COLUMNS := 15
const ROWS := 10
## Seekers fly a curve, and so must fly further to reach as far.
const SEEKER_RANGE := 1.15
const TURN := 0.16
const RETARGET_TICKS := 6

var places := PackedVector2Array()
var velocities := PackedVector2Array()
## Zero for one that is spent.
var ticks_left := PackedInt32Array()
var seeks := PackedByteArray()
## Where seekers are heading, if anywhere.
var quarry := Vector2.INF

var _sortie: Sortie
var _first_in_cell := PackedInt32Array()
var _next_in_cell := PackedInt32Array()


func start() -> void:
	_sortie = Sortie.of(level)
	_first_in_cell.resize(COLUMNS * ROWS)


func add(at: Vector2, velocity: Vector2, seeking := false) -> void:
	places.append(at)
	velocities.append(velocity)
	var reach := _sortie.air.length if _sortie.leg == Sortie.Leg.BOSS else _sortie.air.shot_range
	ticks_left.append(ceili(reach * (SEEKER_RANGE if seeking else 1.0) / velocity.length()))
	seeks.append(int(seeking))


func tick(_input: InputRecord) -> void:
	if level.ticks % RETARGET_TICKS == 0 and seeks.has(1):
		quarry = _sortie.nearest_target(level.hero.centre())
	_first_in_cell.fill(-1)
	_next_in_cell.resize(places.size())
	var boss_bounds := _sortie.boss_bounds().grow(RADIUS) if _sortie.is_boss_open() else Rect2()
	var boss_hits := 0
	var kept := 0
	for index: int in places.size():
		var velocity := velocities[index]
		var at := places[index] + velocity
		if ticks_left[index] <= 1 or not Airspace.VIEW.has_point(at):
			continue
		if boss_bounds.has_point(at):
			boss_hits += 1
			level.event_place = at
			continue
		if seeks[index] and quarry != Vector2.INF:
			velocity = (velocity.normalized() + at.direction_to(quarry) * TURN).normalized() * velocity.length()
		places[kept] = at
		velocities[kept] = velocity
		ticks_left[kept] = ticks_left[index] - 1
		seeks[kept] = seeks[index]
		var cell := int(at.x / CELL + 1) + int(at.y / CELL + 1) * COLUMNS
		_next_in_cell[kept] = _first_in_cell[cell]
		_first_in_cell[cell] = kept
		kept += 1
	if kept < places.size():
		for column: Variant in [places, velocities, ticks_left, seeks]:
			column.resize(kept)
	if boss_hits > 0:
		_sortie.hurt_boss(boss_hits)


## Spends one shot that touches a circle in the view, and returns its damage.
func absorb(at: Vector2, radius: float) -> int:
	var corner := int(at.x / CELL + 0.5) + int(at.y / CELL + 0.5) * COLUMNS
	for step: int in 4:
		var index := _first_in_cell[corner + (step & 1) + (step >> 1) * COLUMNS]
		while index >= 0:
			if at.distance_to(places[index]) < radius + RADIUS and ticks_left[index] > 0:
				ticks_left[index] = 0
				return 1
			index = _next_in_cell[index]
	return 0
