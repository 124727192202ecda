## Gains levels from gems, and at each stops play for a choice of three cards. A chest gives all of its cards.
class_name Draft
extends Interlude

const CARDS := 3
## A press that was meant for play must not take a card.
const DEAF_TICKS := 18
const SAFE_TICKS := 20
## The share of a field's gems that brings a hero to the usual level.
const GATHERED := 0.8
const FIRST_NEED := 5
const TAKE := InputRecord.CONFIRM | InputRecord.JUMP | InputRecord.ACTION

@export var levels := 30

var hero_level := 1
var experience := 0.0
var chests := 0
## The cards on show, if any.
var offer := PackedStringArray()
var is_chest := false
var selected := 0
var shown_ticks := 0
var leaning := 0

var _run: HordeRun


func start() -> void:
	_run = HordeRun.of(level)


## A weapon on offer may have been taken from the hero since.
func restored() -> void:
	for card: String in offer:
		var part: StringName = HordeCards.WEAPONS.get(card, {}).get("part", &"")
		if part and not actor.part(part):
			offer = _deal()
			selected = offer.size() >> 1
			return


func tick(input: InputRecord) -> void:
	if _run.onslaught.is_over or not offer.is_empty() or (chests == 0 and experience < need()):
		return
	is_chest = chests > 0
	if is_chest:
		chests -= 1
	else:
		experience -= need()
		hero_level += 1
	offer = _deal()
	selected = offer.size() >> 1
	shown_ticks = 0
	leaning = roundi(input.move.x)
	actor.announce(&"chest-opened" if is_chest else &"levelled")


func holds_play() -> bool:
	return not offer.is_empty()


func hear(input: InputRecord) -> void:
	shown_ticks += 1
	var lean := roundi(input.move.x)
	var is_fresh := lean != 0 and lean != leaning
	leaning = lean
	if shown_ticks < DEAF_TICKS:
		return
	if is_fresh and not is_chest:
		selected = wrapi(selected + lean, 0, offer.size())
		actor.announce(&"browsed")
	if input.choice >= 0 and input.choice < offer.size():
		_take(input.choice)
	elif input.pressed & TAKE:
		_take(selected)


func learn() -> void:
	experience += 1 + 0.15 * _run.arsenal.rank("wisdom")


## The gems that the next level takes. It grows as fast as the horde does, so levels come at an even pace.
func need() -> int:
	var last := levels * _run.growth
	var gems := maxi(2, roundi(_run.gems * GATHERED * (hero_level + 1) / (last * (last + 3) / 2)))
	return mini(gems, FIRST_NEED * hero_level) if hero_level < 4 else gems


## Evolutions come first. A chest holds only what the hero has already, and a level-up leans towards it.
func _deal() -> PackedStringArray:
	var arsenal := _run.arsenal
	var cards := PackedStringArray()
	var weights := {}
	for card: String in HordeCards.WEAPONS.keys() + HordeCards.BOOSTS.keys():
		if arsenal.can_evolve(card) and cards.is_empty():
			cards.append(card)
		elif arsenal.can_take(card) and (not is_chest or arsenal.rank(card) > 0):
			weights[card] = _weight(card)
	var wanted := level.random.randi_range(1 + int(hero_level > 8), CARDS) if is_chest else CARDS
	while cards.size() < wanted and not weights.is_empty():
		cards.append(weights.keys()[level.random.rand_weighted(PackedFloat32Array(weights.values()))])
		weights.erase(cards[-1])
	for treat: String in HordeCards.TREATS:
		if cards.size() < (1 if is_chest else CARDS):
			cards.append(treat)
	# The first goes in the middle, where the choice starts.
	return PackedStringArray([cards[1], cards[0], cards[2]]) if cards.size() == CARDS else cards


func _weight(card: String) -> float:
	var arsenal := _run.arsenal
	if HordeCards.WEAPONS.has(card):
		return 6.0 if arsenal.rank(card) > 0 else (4.0 if hero_level < 5 else 1.5)
	var is_awaited := arsenal.rank(card) == 0 and arsenal.rank(HordeCards.weapon_for(card)) >= 3
	return 6.0 if is_awaited else 1.2


func _take(index: int) -> void:
	var cards := offer if is_chest else PackedStringArray([offer[index]])
	offer = PackedStringArray()
	for card: String in cards:
		match card:
			"feast":
				_run.arsenal.heal(99)
			"riches":
				actor.announce(&"powered", 500)
			"blast":
				_run.horde.blast(230)
			_:
				_run.arsenal.raise(card)
	var health: Health = actor.part(&"health")
	if health:
		health.safe_until = maxi(health.safe_until, level.ticks + SAFE_TICKS)
	actor.announce(&"chose")
