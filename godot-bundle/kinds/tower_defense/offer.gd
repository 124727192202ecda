## One thing that can be done on a plot, and its price. A sale's price is below zero.
class_name PlotOffer
extends RefCounted

const EVENTS: Dictionary[String, StringName] = {
	"build": &"built", "upgrade": &"upgraded", "sell": &"sold", "clear": &"cleared"
}

## One of build, upgrade, top-rank, sell and clear.
var act: String
var price: int
var cast: String
var design: TowerDesign
## The rank that the tower would have.
var rank := 0


func _init(what: String, cost: int, of: TowerDesign, at_rank := 0) -> void:
	act = what
	price = cost
	design = of
	cast = of.cast if of else ""
	rank = at_rank


## Selling never comes first, so that two presses cannot sell by mistake.
static func on(defence: Defence, plot: int) -> Array[PlotOffer]:
	var garrison := defence.garrison
	var own := garrison.design_on(plot)
	var offers: Array[PlotOffer] = []
	if own:
		var now := garrison.ranks[plot]
		var can_grow := now < TowerDesign.TOP_RANK
		offers.append(
			(
				PlotOffer.new("upgrade", own.upgrade_price(now), own, now + 1)
				if can_grow
				else PlotOffer.new("top-rank", 0, own, now)
			)
		)
		offers.append(PlotOffer.new("sell", -garrison.refund_for(plot), own, now))
	elif garrison.clutter_on(plot):
		offers.append(PlotOffer.new("clear", garrison.clutter_on(plot).part(&"clutter").price, null))
		offers[0].cast = garrison.clutter_on(plot).cast
	elif defence.roads.is_firm(plot):
		for each: TowerDesign in garrison.offered:
			offers.append(PlotOffer.new("build", each.price, each))
	return offers


## Returns whether it could be paid for.
func take(defence: Defence, plot: int) -> bool:
	var at := DefenceRoads.middle_of(plot)
	if price > defence.coins:
		defence.report(&"too-dear", at)
		return false
	defence.coins -= price
	match act:
		"build":
			defence.garrison.build(plot, design)
		"upgrade":
			defence.garrison.upgrade(plot, price)
		"sell":
			defence.garrison.sell(plot)
		"clear":
			defence.garrison.clutter_on(plot).gone = true
	if EVENTS.has(act):
		defence.report(EVENTS[act], at, 0, str(-price))
	return true
