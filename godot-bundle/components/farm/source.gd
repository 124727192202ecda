## Is chopped or mined, and comes back.
class_name Source
extends FarmPart

const AMOUNT := 2
const GEM_PERCENT := 20

@export var gives := "log"
@export var strokes := 3
@export var return_days := 4
@export var mined := false

var struck := 0
var struck_at := -1000
var days_away := 0


func job() -> StringName:
	if days_away > 0:
		return &""
	return &"mine" if mined else &"chop"


func use() -> void:
	struck += strokes if farm.ledger.made.has("axe") else 1
	struck_at = level.ticks
	farm.report(&"struck", actor.position)
	if struck < strokes:
		return
	_go_away(return_days)
	farm.ledger.take(gives, AMOUNT, &"felled", actor.position)
	if mined and level.random.randi_range(0, 99) < GEM_PERCENT:
		farm.ledger.take("gem", 1, &"caught", actor.position)


func on_morning() -> void:
	_go_away(maxi(0, days_away - 1))


## A tree leaves its stump in the way.
func _go_away(days: int) -> void:
	struck = 0
	days_away = days
	actor.gone = mined and days > 0
	actor.part(&"footprint").restored()
