## The road of a level, which eases from each bend to the next and joins up with itself.
##
## A distance `along` it goes on growing from lap to lap. A lane is from -1 at the north kerb to 1 at the south.
class_name Circuit
extends RefCounted

const STEP := 8.0
const BLOCK := 128.0

var lap: float
var bends: Array[Actor] = []

## The road's middle, half its width and its verge, at each step.
var _sections := PackedVector3Array()
var _surfaces := PackedStringArray()
var _width := 1.0
## Pickups, hazards and features, by the block of road that they lie in.
var _blocks: Array[Array] = []


func _init(level: Level) -> void:
	lap = maxf(level.grid.size().x, BLOCK * 8)
	for _block: int in ceili(lap / BLOCK):
		_blocks.append([])
	for actor: Actor in level.actors:
		if actor.part(&"bend"):
			bends.append(actor)
		elif actor.part(&"race"):
			_width = actor.part(&"race").width_percent / 100.0
		elif actor.role == "pickup" or actor.role == "hazard" or actor.part(&"roadFeature"):
			_blocks[posmod(floori(actor.home().x / BLOCK), _blocks.size())].append(actor)
	bends.sort_custom(func(one: Actor, other: Actor) -> bool: return one.home().x < other.home().x)
	_survey(level.hero.home().y)
	for block: Array in _blocks:
		for thing: Actor in block:
			thing.position = home_of(thing)


static func of(level: Level) -> Circuit:
	if not level.shared:
		level.shared = Circuit.new(level)
	return level.shared


## The road's middle, half its width and its verge.
func section(along: float) -> Vector3:
	var steps := fposmod(along, lap) / STEP
	var index := mini(int(steps), _sections.size() - 2)
	return _sections[index].lerp(_sections[index + 1], steps - index)


func surface(along: float) -> String:
	return _surfaces[int(fposmod(along, lap) / STEP)]


## Pixels south for each pixel along.
func slope(along: float) -> float:
	return (section(along + STEP).x - section(along - STEP).x) / (STEP * 2)


func y_of(along: float, lane: float) -> float:
	var here := section(along)
	return here.x + lane * here.y


func lane_of(point: Vector2) -> float:
	var here := section(point.x)
	return (point.y - here.x) / here.y


## Where it starts, on a road that may have been made wider or narrower since it was placed.
func home_of(actor: Actor) -> Vector2:
	var home := actor.home()
	return home + Vector2(0, (home.y - section(home.x).x) * (_width - 1))


## How far ahead of `from` a point is, by the shorter way round.
func gap(along: float, from: float) -> float:
	return fposmod(along - from + lap / 2, lap) - lap / 2


## Where a point is from another: along the road, and across it. On a bend, those in one lane are still in line.
func offset(point: Vector2, from: Vector2) -> Vector2:
	return Vector2(gap(point.x, from.x), point.y - section(point.x).x - from.y + section(from.x).x)


## All that lies between two distances, and perhaps a little beyond them.
func things(from: float, to: float) -> Array:
	var found := []
	var first := fposmod(from, lap)
	for block: int in range(int(first / BLOCK), int((first + to - from) / BLOCK) + 1):
		found.append_array(_blocks[block % _blocks.size()])
	return found


## A level with no bends is a straight road at the height of `plain`.
func _survey(plain: float) -> void:
	var passed := 0
	for step: int in ceili(lap / STEP) + 1:
		var x := step * STEP
		if bends.is_empty():
			_sections.append(Vector3(plain, 56, 24))
			_surfaces.append("road")
			continue
		while passed < bends.size() and bends[passed].home().x <= x:
			passed += 1
		var from := bends[passed - 1]
		var to := bends[passed % bends.size()]
		var length := fposmod(to.home().x - from.home().x, lap)
		var share := fposmod(x - from.home().x, lap) / (length if length > 0 else lap)
		_sections.append(_section_of(from).lerp(_section_of(to), share * share * (3 - 2 * share)))
		_surfaces.append(from.part(&"bend").surface)


func _section_of(post: Actor) -> Vector3:
	var bend := post.part(&"bend")
	var half: float = bend.road_tiles * Tiles.SIZE / 2
	# A wider road takes up its verge, since the land beyond that is painted.
	var verge := maxf(0, bend.verge_tiles * Tiles.SIZE - half * maxf(0, _width - 1))
	return Vector3(post.home().y, half * _width, verge)
