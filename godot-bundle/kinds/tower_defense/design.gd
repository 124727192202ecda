## A tower's numbers at each rank.
class_name TowerDesign
extends RefCounted

const JOBS: Array[String] = ["rapid", "long", "splash", "slow"]
const TOP_RANK := 2
const DAMAGE: Array[float] = [1.0, 1.8, 3.0]
const REACH: Array[float] = [1.0, 1.1, 1.2]
## Of the price of building it.
const UPGRADE_PRICES: Array[float] = [1.0, 1.6]

var key: String
var cast: String
## Only for one that the maker placed.
var actor_id := &""
var plot := -1
var job: String
var price: int
var damage: float
var reach: float
var every_steps: int


static func of_cast(id: String, numbers: Dictionary) -> TowerDesign:
	var design := TowerDesign.new()
	design.key = id
	design.cast = id
	design.job = numbers.job
	design.price = numbers.price
	design.damage = numbers.damage
	design.reach = numbers.reachTiles * Tiles.SIZE
	design.every_steps = maxi(1, numbers.everyTicks)
	return design


static func of_actor(actor: Actor) -> TowerDesign:
	var own := actor.part(&"tower")
	var numbers := {
		"job": own.job,
		"price": own.price,
		"damage": own.damage,
		"reachTiles": own.reach_tiles,
		"everyTicks": own.every_ticks
	}
	var design := of_cast(actor.cast, numbers)
	design.key = "placed/" + actor.name
	design.actor_id = actor.name
	design.plot = DefenceRoads.plot_at(actor.position + Vector2.UP)
	return design


func damage_at(rank: int) -> float:
	return damage * DAMAGE[rank]


func reach_at(rank: int) -> float:
	return reach * REACH[rank]


func upgrade_price(rank: int) -> int:
	return roundi(price * UPGRADE_PRICES[rank])
