## Where the enemies of each shape of wave come from.
class_name HordeFormations
extends RefCounted

const RING_RADIUS := 128.0
const LANE_HALF_WIDTH := 26.0
## Far enough from the hero to be out of sight, whichever way it is.
const OFFSTAGE := 285.0
const WALL_SPACING := 22.0
const NEAREST := 80.0


## Just out of sight, on this side of the hero.
static func rim(run: HordeRun, way: Vector2) -> Vector2:
	var view := run.view().grow(20)
	var outward := way
	var point := Vector2.ZERO
	# At the edge of the field there is no room on that side.
	for _side: int in 4:
		var share := outward.abs() / (view.size / 2)
		point = run.inside(view.get_center() + outward / maxf(share.x, share.y))
		if point.distance_to(run.level.hero.position) > NEAREST * 1.5:
			break
		outward = outward.orthogonal()
	return point


## The place of one of `count`. Those who march come from behind `through`, and go `way`.
static func place(run: HordeRun, shape: String, index: int, count: int, through: Vector2, way: Vector2) -> Vector2:
	var random := run.level.random
	var scatter := Vector2(random.randf_range(-1, 1), random.randf_range(-1, 1))
	var point := Vector2.ZERO
	match shape:
		"stampede":
			return through - way * (OFFSTAGE + index * 7) + way.orthogonal() * scatter.x * (LANE_HALF_WIDTH - 8)
		"wall":
			return _in_wall(run, index, way)
		"ring":
			var round_it := Compass.turn(way, floori(float(index) * Compass.STEPS / count))
			point = run.level.hero.centre() + round_it * (RING_RADIUS + (index % 2) * 16 * int(count > 30))
		"pincer":
			point = rim(run, way * (1 - index % 2 * 2)) + scatter * 26
		"swarm":
			point = rim(run, way) + scatter * 20
		_:
			point = rim(run, run.any_way())
	point = run.inside(point)
	return point if point.distance_to(run.level.hero.position) > NEAREST else rim(run, run.any_way())


## Ranks as wide as the view, each with the same gap to slip through.
static func _in_wall(run: HordeRun, index: int, way: Vector2) -> Vector2:
	var view := run.view()
	var in_rank := floori(absf(view.size.dot(way.orthogonal())) / WALL_SPACING) - 1
	var file := index % in_rank
	var gap := 2 + run.onslaught.clock % (in_rank - 3)
	var aside := (file + (2 if file >= gap else 0) - (in_rank + 1) / 2.0) * WALL_SPACING
	var back := absf(view.size.dot(way)) / 2 + 20 + floori(float(index) / in_rank) * 26
	return view.get_center() - way * back + way.orthogonal() * aside
