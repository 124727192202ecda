## Carries weapons that fire by themselves, and boosts.
class_name Arsenal
extends Component

const RETRY_TICKS := 6
## Seconds for a heart to grow back, by the rank of mending.
const MENDING_SECONDS: Array[int] = [0, 40, 26, 16]

@export var slots := 5
@export var magnet_tiles := 3.0

## The rank of each weapon and boost, in the order in which they were taken.
var ranks := {}
var ready_at := {}
var mended := 0
## What weapons have sent out that is no plain shot: whose each is, and what that weapon noted of it.
var missiles := PackedStringArray()
var origins := PackedVector2Array()
var aims := PackedVector2Array()
var launched_at := PackedInt32Array()
var generations := PackedByteArray()

var _weapons: Dictionary[String, AutoWeapon] = {}
var _health: Health
var _own_hearts := 0


func start() -> void:
	_health = actor.part(&"health")
	_own_hearts = _health.points if _health else 0
	restored()


## The hero's abilities may have been changed since.
func restored() -> void:
	for card: String in HordeCards.WEAPONS:
		var part: StringName = HordeCards.WEAPONS[card].get("part", &"")
		if part and actor.part(part):
			ranks[card] = maxi(rank(card), actor.part(part).starting_rank)
		elif part:
			ranks.erase(card)
	_refit()


func tick(_input: InputRecord) -> void:
	var now := level.ticks
	for card: String in _weapons:
		if now >= ready_at.get(card, 0):
			ready_at[card] = now + (_weapons[card].every_ticks if _weapons[card].fire() else RETRY_TICKS)
	for index: int in range(missiles.size() - 1, -1, -1):
		var owner_weapon := weapon(missiles[index])
		if not owner_weapon or not owner_weapon.fly(index, now - launched_at[index]):
			missiles.remove_at(index)
			origins.remove_at(index)
			aims.remove_at(index)
			launched_at.remove_at(index)
			generations.remove_at(index)
	if _health and _health.lost > 0 and ranks.has("mending"):
		mended += 1
		if mended >= MENDING_SECONDS[rank("mending")] * Play.TICKS_PER_SECOND:
			mended = 0
			heal(1)


func rank(card: String) -> int:
	return ranks.get(card, 0)


func weapon(card: String) -> AutoWeapon:
	return _weapons.get(card)


## How far away gems are drawn in.
func pull() -> float:
	return magnet_tiles * Tiles.SIZE * (1 + 0.45 * rank("magnet"))


func heal(hearts: int) -> void:
	if _health:
		_health.gain(hearts)


func can_evolve(card: String) -> bool:
	return _weapons.has(card) and rank(card) == HordeCards.TOP_RANK and ranks.has(HordeCards.WEAPONS[card].partner)


## Whether it can be taken or raised, short of an evolution.
func can_take(card: String) -> bool:
	if ranks.has(card):
		return rank(card) < HordeCards.top_rank(card)
	if HordeCards.WEAPONS.has(card):
		return _weapons.size() < slots and not HordeCards.WEAPONS[card].has("part")
	return ranks.size() - _weapons.size() < slots


func raise(card: String) -> void:
	ranks[card] = rank(card) + 1
	_refit()
	if card == "vigour":
		heal(1)
	if _weapons.has(card) and rank(card) == HordeCards.EVOLVED:
		level.event_item = card
		actor.announce(&"evolved", 500)


func launch(card: String, origin: Vector2, aim: Vector2, generation := 0) -> void:
	missiles.append(card)
	origins.append(origin)
	aims.append(aim)
	launched_at.append(level.ticks)
	generations.append(generation)


func _refit() -> void:
	_weapons.clear()
	for card: String in ranks:
		if HordeCards.WEAPONS.has(card):
			_weapons[card] = load(HordeCards.WEAPONS[card]["script"]).new(card, self)
	if _health:
		_health.points = _own_hearts + rank("vigour")
	actor.part(&"steer").haste = 1 + 0.1 * rank("boots")
