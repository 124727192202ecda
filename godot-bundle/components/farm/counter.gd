## Holds the game while a list or a card is open: the shop, the workbench, the morning's takings or a season's end.
class_name Counter
extends FarmPart

const DONE := "done"
## A player who is still working away must get to see a card.
const DEAF_TICKS := 36

var showing := ""
var cursor := 0
var changed_at := -1
var last_move := 0.0


func open(what: String) -> void:
	showing = what
	cursor = 0
	changed_at = level.ticks
	last_move = INF


## The press that closes it must not open it again.
func is_holding() -> bool:
	return showing != "" or changed_at == level.ticks


## Crops or recipes, and last the way out.
func rows() -> Array[String]:
	var listed: Array[String] = []
	if showing == "shop":
		listed.assign(farm.crops.map(func(crop: Crop) -> String: return crop.actor.cast))
	elif showing == "bench":
		listed = Recipes.on_offer(farm)
	listed.append(DONE)
	return listed


func tick(input: InputRecord) -> void:
	if showing == "" or level.ticks == changed_at:
		return
	var listed := rows()
	if listed.size() == 1 and level.ticks < changed_at + DEAF_TICKS:
		return
	var move := roundf(input.move.y)
	if last_move == 0 and move != 0:
		cursor += int(move)
		farm.report(&"chose", actor.position)
	last_move = move
	var is_pointed := input.choice >= 0 and input.choice < listed.size()
	cursor = input.choice if is_pointed else posmod(cursor, listed.size())
	if input.pressed & InputRecord.DASH:
		open("")
	elif is_pointed or input.pressed & level.hero.part(&"farmhand").buttons():
		_choose(listed[cursor])


func _choose(row: String) -> void:
	if row == DONE:
		open("")
	elif not (farm.ledger.buy(farm.crop(row)) if showing == "shop" else farm.ledger.make(row)):
		farm.report(&"refused", actor.position)
