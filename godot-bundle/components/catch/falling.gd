## What is in the air in the wave that is under way. It moves each drop, and tells the referee what becomes of it.
class_name Falling
extends Component

const SLOW_MOTION := 0.6
const GUST := 150.0
const MAGNET_REACH := 110.0
const MAGNET_SPEED := 3.0
## A bad thing may pass this near without hurting.
const MERCY := 2.0

## In ticks of the wave, which slow motion stretches.
var clock := 0.0
var released := 0
## For each drop that has set off, where from, where to, and whether it has been caught or has landed.
var origins := PackedVector2Array()
var lanes := PackedFloat32Array()
var done := PackedByteArray()

var _downpour: Downpour
var _perks: Perks
var _droppers: Array[Dropper] = []


func start() -> void:
	_downpour = actor.part(&"downpour")
	_perks = level.hero.part(&"perks")
	for other: Actor in level.actors:
		if other.route is Dropper:
			_droppers.append(other.route)


## The Game may have fewer things to drop than it had.
func restored() -> void:
	if released > _downpour.wave().drops.size():
		clear()


func tick(_input: InputRecord) -> void:
	if not _downpour.is_raining():
		return
	var drops := _downpour.wave().drops
	clock += rate()
	while released < drops.size() and drops[released].released() <= clock:
		_release(drops[released])
	var index := done.find(0)
	while index >= 0 and not level.hero.gone:
		done[index] = int(_settle(index, drops[index]))
		index = done.find(0, index + 1)


func clear() -> void:
	clock = 0
	released = 0
	origins.clear()
	lanes.clear()
	done.clear()


func rate() -> float:
	return SLOW_MOTION if _perks and _perks.has("slow") else 1.0


func droppers() -> Array[Dropper]:
	return _droppers


func centre_of(index: int, at_clock: float) -> Vector2:
	var target := Vector2(lanes[index], _downpour.catcher.rim_y())
	return _downpour.wave().drops[index].centre_at(at_clock, origins[index], target)


## A boss throws the bad things, and the good too unless a friend does.
func _dropper_of(drop: Drop) -> Dropper:
	var found: Dropper = null
	for dropper: Dropper in _droppers:
		if not dropper.leaving and (dropper.harmful == drop.is_harmful or (dropper.harmful and not found)):
			found = dropper
	return null if drop.perk else found


func _release(drop: Drop) -> void:
	var lane := _downpour.wave().fair_lane(drop, level.hero.position.x) if drop.is_aimed else drop.lane
	var origin := Vector2(lane, Drop.TOP)
	var dropper := _dropper_of(drop)
	if dropper:
		origin = dropper.throw()
		dropper.heading_x = _downpour.wave().line.x_at(drop.due + 50) + (60 if dropper.harmful else -30)
	elif _downpour.forecast.rainfall == "gusts":
		origin.x += GUST * (1 if _downpour.number & 1 else -1)
	released += 1
	origins.append(origin)
	lanes.append(lane)
	done.append(0)


## What a magnet has pulled off the line keeps coming once it runs out, or it could not be caught.
func _is_drawn(index: int, drop: Drop, at: Vector2) -> bool:
	if not is_equal_approx(lanes[index], drop.lane):
		return true
	return _perks and _perks.has("magnet") and at.distance_to(level.hero.centre()) < MAGNET_REACH


## Whether this drop's fall is over.
func _settle(index: int, drop: Drop) -> bool:
	var hero := level.hero
	var at := centre_of(index, clock)
	if drop.is_harmful:
		if hero.bounds().intersects(Rect2(at - drop.size / 2, drop.size).grow(-MERCY)):
			_downpour.hit(drop, at)
			return true
	elif _downpour.catcher.catches(at):
		_downpour.take(drop, at)
		return true
	elif _is_drawn(index, drop, at):
		lanes[index] = move_toward(lanes[index], hero.position.x, MAGNET_SPEED)
	if at.y + drop.size.y / 2 < hero.home().y:
		return false
	_downpour.land(drop, Vector2(at.x, hero.home().y))
	return true
