## Keeps the money and the goods, and sets each season its goal.
class_name Ledger
extends FarmPart

const FIRST_SEEDS := 8
const PACKET := 4
## Each season asks this much more than the first, up to twice as much.
const GOAL_STEP := 0.25
const ORDERS_FOR_STAR := 2
const RECIPES_FOR_STAR := 2

@export var seasons := 1
@export var goal_coins := 700
@export var start_coins := 30

var coins := 0
## Towards this season's goal, today, and yesterday.
var earned := 0
var takings := 0
var last_takings := 0
var goals_met := 0
var has_won := false
var orders_filled := 0
## How many of each, by cast member or by recipe.
var bag := {}
var seeds := {}
var made := {}
var seed_in_hand := ""
var was_given_seeds := false


func start() -> void:
	super()
	level.judge = self
	coins = start_coins
	seed_in_hand = farm.crops[0].actor.cast
	seeds[seed_in_hand] = FIRST_SEEDS


## What a changed game no longer has is let go.
func restored() -> void:
	for stock: Dictionary in [bag, seeds]:
		for item: String in stock.keys():
			if not level.crowd_boxes.has(item):
				stock.erase(item)
	if not farm.crop(seed_in_hand):
		seed_in_hand = farm.crops[0].actor.cast
	has_won = has_won and goals_met >= seasons
	farm.yard.close(farm.yard.cells_of(Yard.UNBUILT_FENCE), made.has("fence"))


func work(_input: InputRecord) -> void:
	if earned >= goal():
		earned -= goal()
		goals_met += 1
		if has_won or goals_met < seasons:
			farm.counter.open("season")
			farm.report(&"season-won", level.hero.position)
	if goals_met >= seasons and not has_won:
		has_won = true
		actor.announce(&"goal-reached")


## Nobody is left with nothing to sow.
func on_morning() -> void:
	last_takings = takings
	takings = 0
	was_given_seeds = seed_count() == 0 and coins < farm.crop(seed_in_hand).seed_price * PACKET
	if was_given_seeds:
		seeds[seed_in_hand] = PACKET


func goal() -> int:
	return roundi(goal_coins * minf(2, 1 + GOAL_STEP * goals_met))


func star_marks() -> Array[bool]:
	return [true, orders_filled >= ORDERS_FOR_STAR, made.size() >= RECIPES_FOR_STAR]


func held(item: String) -> int:
	return coins if item == "coins" else bag.get(item, 0)


func seed_count() -> int:
	return seeds.values().reduce(func(sum: int, count: int) -> int: return sum + count, 0)


func price_of(item: String) -> int:
	return level.prices.get(item, 0)


func take(item: String, count: int, event: StringName, at: Vector2) -> void:
	bag[item] = held(item) + count
	farm.report(event, at, item)


func spend(item: String, count: int) -> void:
	if item == "coins":
		coins -= count
		return
	bag[item] -= count
	if bag[item] <= 0:
		bag.erase(item)


func earn(amount: int, event: StringName, at: Vector2) -> void:
	coins += amount
	earned += amount
	takings += amount
	farm.report(event, at, "", amount)


## What the crate would take. A visitor's order is kept back.
func for_sale() -> Dictionary:
	var sold := {}
	for item: String in bag:
		var count := held(item)
		for visitor: Visitor in farm.all(&"visitor"):
			count -= visitor.count if not visitor.actor.gone and visitor.item == item else 0
		if count > 0 and price_of(item) > 0:
			sold[item] = count
	return sold


func sell(at: Vector2) -> void:
	var sold := for_sale()
	var amount := 0
	for item: String in sold:
		amount += price_of(item) * sold[item]
		spend(item, sold[item])
	if amount > 0:
		earn(amount, &"sold", at)


## A packet, or as much of one as there is money for.
func buy(crop: Crop) -> bool:
	var count := PACKET if crop.seed_price == 0 else mini(PACKET, floori(float(coins) / crop.seed_price))
	if count > 0:
		coins -= count * crop.seed_price
		seed_in_hand = crop.actor.cast
		seeds[seed_in_hand] = seeds.get(seed_in_hand, 0) + count
		farm.report(&"bought", crop.actor.position, seed_in_hand)
	return count > 0


func make(recipe: String) -> bool:
	if not Recipes.can_make(self, recipe):
		return false
	for item: String in Recipes.COSTS[recipe]:
		spend(item, Recipes.COSTS[recipe][item])
	made[recipe] = made.get(recipe, 0) + 1
	for part: FarmPart in farm.all(&"device"):
		part.restored()
	restored()
	farm.report(&"made", level.hero.position)
	return true


## A slot of the hotbar, or with -1 the next.
func pick_seed(slot: int) -> void:
	if slot < farm.crops.size():
		var next := (farm.crops.find(farm.crop(seed_in_hand)) + 1) % farm.crops.size()
		seed_in_hand = farm.crops[slot if slot >= 0 else next].actor.cast
		farm.report(&"chose", level.hero.position)


## Empty if there is none. When one sort runs out, the hand takes another.
func use_seed() -> String:
	for crop: Crop in farm.crops:
		if seeds.get(seed_in_hand, 0) == 0 and seeds.get(crop.actor.cast, 0) > 0:
			seed_in_hand = crop.actor.cast
	if seeds.get(seed_in_hand, 0) == 0:
		return ""
	seeds[seed_in_hand] -= 1
	return seed_in_hand
