## Keeps which bricks stand, and breaks them.
class_name Brickwork
extends Component

const BLAST := 18.0
const FUSE_TICKS := 8
const KEYS := 3
## The very last ones fall by themselves.
const LAST := 3
const CRUMBLE_TICKS := 30
const SWAY_TICKS := 420

var masonry: Masonry
## The hits that each brick has left.
var standing := PackedByteArray()
## In the order in which they fell.
var broken := PackedInt32Array()
## Bombs that are about to go off.
var lit := PackedInt32Array()
## The bricks that still hold a key to the friend's cage.
var keyed := PackedInt32Array()
var laid_from := ""

var _wall: BrickWall


func start() -> void:
	_wall = Playfield.on(actor)
	laid_from = _wall.rows
	masonry = Masonry.new(_wall.rows)
	standing = masonry.strengths.duplicate()
	for key: int in mini(KEYS, masonry.breakable.size()) if _wall.friend and not _wall.rivalry else 0:
		keyed.append(masonry.breakable[floori(masonry.breakable.size() * (0.15 + key * 0.22))])


func restored() -> void:
	if not _wall.friend:
		keyed.clear()
	# The wall may have been laid anew since.
	if laid_from != _wall.rows:
		broken.clear()
		lit.clear()
		keyed.clear()
		start()


func tick(_input: InputRecord) -> void:
	if not lit.is_empty() and level.ticks % FUSE_TICKS == 0:
		_explode()
	var is_due := not _wall.rivalry and left() <= LAST and _wall.rally.is_live() and level.ticks % CRUMBLE_TICKS == 0
	if is_due or _wall.is_won():
		_crumble()


func left() -> int:
	return masonry.breakable.size() - broken.size()


## How far the bricks have drifted.
func sway() -> Vector2:
	var phase := float((level.ticks + (SWAY_TICKS >> 2)) % SWAY_TICKS) / SWAY_TICKS
	return Vector2(roundf((1 - absf(phase * 4 - 2)) * _wall.sway_tiles * Tiles.SIZE), 0)


func middle_of(brick: int) -> Vector2:
	return masonry.areas[brick].get_center() + sway()


## The standing brick within `reach` of a point whose middle is nearest, or -1.
func brick_at(point: Vector2, reach: float) -> int:
	var nearest := -1
	for brick: int in masonry.within(Rect2(point - sway(), Vector2.ZERO).grow(reach)):
		if standing[brick] > 0 and (nearest < 0 or _away(brick, point) < _away(nearest, point)):
			nearest = brick
	return nearest


## The nearest thing that is still to be hit, or infinity.
func target_from(point: Vector2) -> Vector2:
	var nearest := _wall.boss.centre() if _wall.has_boss_fight() else Vector2.INF
	for brick: int in masonry.breakable:
		if standing[brick] > 0 and _away(brick, point) < nearest.distance_squared_to(point):
			nearest = middle_of(brick)
	return nearest


func hit(brick: int, force := 1) -> void:
	var at := middle_of(brick)
	if masonry.marks[brick] == Masonry.STEEL:
		_wall.report(&"clanged", at)
		return
	standing[brick] = maxi(0, standing[brick] - force)
	if standing[brick] > 0:
		_wall.hit_at = level.ticks
		_wall.report(&"dented", at)
		return
	broken.append(brick)
	_wall.score_link(&"brick-broken", at, BrickWall.BRICK_SCORE, masonry.marks[brick])
	_wall.gifts.on_brick(at)
	if masonry.marks[brick] == Masonry.BOMB:
		lit.append(brick)
	if brick in keyed:
		keyed.remove_at(keyed.find(brick))
		_wall.report(&"key-found", at)
		if keyed.is_empty():
			_wall.free_friend(_wall.friend.centre())


## Puts back up to this many of the last that fell.
func mend(most: int) -> void:
	for _brick: int in mini(most, broken.size()):
		standing[broken[-1]] = 1
		_wall.report(&"mended", middle_of(broken[-1]))
		broken.remove_at(broken.size() - 1)


func _away(brick: int, point: Vector2) -> float:
	return middle_of(brick).distance_squared_to(point)


func _explode() -> void:
	var bomb := lit[0]
	lit.remove_at(0)
	_wall.report(&"exploded", middle_of(bomb))
	for brick: int in masonry.within(masonry.areas[bomb].grow(BLAST - Masonry.CELL / 2)):
		if standing[brick] > 0:
			hit(brick, 2)


func _crumble() -> void:
	for brick: int in masonry.breakable:
		if standing[brick] > 0:
			hit(brick, 2)
			return
