## Releases one cast member in formation, as rows in packed arrays, since nodes are too slow by the hundred.
class_name Wave
extends Component

const OFF_SCREEN := 22.0
const BEYOND := Rect2(-26, -26, 532, 322)
const GRAB_REACH := 15.0
const PULL_REACH := 38.0
const PULL_PACE := 3.2
## The share of a picture that hurts to touch.
const BULK := 0.8
const RAM_DAMAGE := 2
const FIRST_SHOT_TICKS := 70
## More would fill the sky with shots, when the maker asks for hundreds.
const MOST_GUNSHIPS_FIRING := 8

@export var member := "enemy-1"
@export var count := 5
@export var at_seconds := 0.0
@export var formation := "line"
@export var manner := "own"
@export var lane := 0.0
@export var gunners := 1

var releases := 0
## How many have been shot down or picked up, and how many are out or waiting their turn.
var taken := 0
var flying := 0
## How far behind its leader the formation reaches.
var depth := 0.0
var starts_at := PackedInt32Array()
## Centres.
var places := PackedVector2Array()
var velocities := PackedVector2Array()
var sides := PackedInt32Array()
## Zero for one that is gone.
var healths := PackedInt32Array()
var struck_at := PackedInt32Array()

var breed: Breed
var manners: Manners

var _sortie: Sortie
var _gunner_step := 0
var _reload_ticks := 1
## After this long in flight, a member that is out of sight has left.
var _entering_ticks := 0


func start() -> void:
	breed = Breed.new(level, member)
	_sortie = Sortie.of(level)


func restored() -> void:
	if releases > 0:
		_prepare()


func owed() -> int:
	return count - taken


## Sends out all who have not been taken yet.
func release() -> void:
	var air := _sortie.air
	var slots := Formations.lay_out(formation, owed(), air.half_breadth, level.random)
	var spread := 0.0
	depth = 0
	for slot: Vector3 in slots:
		spread = maxf(spread, absf(slot.y))
		depth = maxf(depth, slot.x)
	releases += 1
	flying = slots.size()
	for column: Variant in [starts_at, places, velocities, sides, healths, struck_at]:
		column.resize(flying)
	_prepare()
	var room := air.half_breadth - Manners.SWAYS[manners.manner]
	var mirror := -1 if lane < 0 else 1
	for index: int in flying:
		var slot := slots[index]
		var own_lane := lane * maxf(0, room - spread) + slot.y * mirror * minf(1, room / maxf(1, spread))
		starts_at[index] = level.ticks + roundi(slot.z / manners.pace)
		places[index] = air.point(-OFF_SCREEN - slot.x, own_lane)
		sides[index] = (-1 if own_lane > 0 else 1) if formation == "pincer" else -mirror
		velocities[index] = manners.velocity(0, sides[index])
		if manners.manner == Manners.Manner.TUMBLER:
			var slant := level.random.randf_range(0, 0.22) * (-1 if own_lane > 0 else 1)
			velocities[index] = (velocities[index] + air.across * slant) * level.random.randf_range(0.8, 1.25)
	healths.fill(breed.points)
	struck_at.fill(-Play.TICKS_PER_SECOND)
	level.surprises += 1


func fly() -> void:
	var now := level.ticks
	var target := level.hero.centre() if not level.hero.gone else Vector2.INF
	var steered := not manners.flies_straight()
	var dives := manners.manner == Manners.Manner.DIVER
	var reach := breed.radius * BULK + level.hero.box.x / 2
	var shots := _sortie.shots
	for index: int in healths.size():
		var age := now - starts_at[index]
		if healths[index] == 0 or age < 0:
			continue
		if dives and age >= manners.dives_at(index):
			if age == manners.dives_at(index):
				_dive(index)
		elif steered:
			velocities[index] = manners.velocity(age, sides[index])
		var at := places[index] + velocities[index]
		places[index] = at
		if not Airspace.VIEW.has_point(at):
			if age > _entering_ticks and not BEYOND.has_point(at):
				_leave(index)
		elif not breed.is_hostile:
			_tempt(index, target)
		else:
			var damage := shots.absorb(at, breed.radius)
			if at.distance_to(target) < reach and Airspace.IN_SIGHT.has_point(at):
				damage += _collide(at)
			if damage > 0:
				hurt(index, damage)
			elif _gunner_step > 0 and ticks_to_shot(index) == 0:
				_shoot(at)


func is_in_view(index: int) -> bool:
	return healths[index] > 0 and Airspace.VIEW.has_point(places[index])


## Negative for a member that will not fire from where it is.
func ticks_to_shot(index: int) -> int:
	if _gunner_step == 0 or index % _gunner_step != 0:
		return -1
	var wait := FIRST_SHOT_TICKS + index * 13 % 60 - (level.ticks - starts_at[index])
	wait = wait if wait > 0 else posmod(wait, _reload_ticks)
	if wait > Cannon.WARNING_TICKS or (places[index] - level.hero.position).dot(_sortie.air.forward) < 0:
		return -1
	return wait if Cannon.can_fire(level, places[index]) else -1


func is_poised(index: int) -> bool:
	var wait := manners.dives_at(index) - (level.ticks - starts_at[index])
	return manners.manner == Manners.Manner.DIVER and wait > 0 and wait <= Manners.POISE_TICKS


func hurt(index: int, damage: int) -> void:
	struck_at[index] = level.ticks
	if healths[index] > damage:
		healths[index] -= damage
		_sortie.tell(&"flier-hurt", places[index], member)
		return
	_take(index)
	if breed.event == &"enemy-defeated":
		_sortie.drop_loot(places[index])
		if owed() == 0 and releases == 1 and count >= 4:
			_sortie.tell(&"wave-cleared", places[index], member, breed.score * count)


func hurt_all(damage: int) -> void:
	for index: int in healths.size():
		if breed.is_hostile and is_in_view(index):
			hurt(index, damage)


## Lets out here the next that is still waiting, if any is.
func drop(at: Vector2) -> bool:
	for index: int in healths.size():
		if starts_at[index] > level.ticks:
			starts_at[index] = level.ticks
			places[index] = at.clamp(Airspace.IN_SIGHT.position, Airspace.IN_SIGHT.end)
			return true
	return false


func _prepare() -> void:
	# Waves that follow each other stop in different rows.
	var row := _sortie.waves.find(self) % 3 - 1
	var station := OFF_SCREEN + depth + _sortie.air.length * (0.23 + row * 0.05)
	manners = Manners.new(breed.manner if manner == "own" else manner, breed.speed, _sortie.air, station)
	_entering_ticks = ceili((depth + OFF_SCREEN) / manners.pace / 0.7)
	var shooters := MOST_GUNSHIPS_FIRING if manners.manner == Manners.Manner.GUNSHIP else gunners
	_gunner_step = ceili(float(count) / shooters) if breed.cannon and shooters > 0 else 0
	_reload_ticks = maxi(1, int(breed.cannon.get("everyTicks", 1)))


func _dive(index: int) -> void:
	var way := places[index].direction_to(level.hero.centre())
	velocities[index] = (way if way != Vector2.ZERO else -_sortie.air.forward) * manners.pace * Manners.DIVE_PACE
	level.surprises += 1


func _shoot(from: Vector2) -> void:
	var is_heavy := manners.manner == Manners.Manner.GUNSHIP and breed.manner == "gunship"
	var pace: float = breed.cannon.speed / Play.TICKS_PER_SECOND
	Cannon.fire(level, from, breed.cannon.shot, pace, 3 if is_heavy and count <= 4 else 1)
	_sortie.tell(&"enemy-shot", from, member)


## Returns the damage that the member takes in turn.
func _collide(at: Vector2) -> int:
	var health: Health = level.hero.part(&"health")
	if not health or breed.damage == 0 or level.ticks < health.safe_until:
		return 0
	Health.strike(level.hero, breed.damage, at, member)
	return RAM_DAMAGE


func _tempt(index: int, target: Vector2) -> void:
	var distance := places[index].distance_to(target)
	if distance < GRAB_REACH:
		if breed.gift:
			Boost.give(breed.gift, level.hero)
		_take(index)
	elif distance < PULL_REACH:
		places[index] = places[index].move_toward(target, PULL_PACE)


func _take(index: int) -> void:
	_leave(index)
	taken += 1
	_sortie.tell(breed.event, places[index], member, _sortie.chain.extend(breed.score))


func _leave(index: int) -> void:
	healths[index] = 0
	flying -= 1
