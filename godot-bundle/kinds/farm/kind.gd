## What the registry knows of a farm.
extends RefCounted

const BOT := "res://kinds/farm/bot.gd"
const STAGE := "res://kinds/farm/view/farm_stage.gd"
const SCREENS: Dictionary[String, String] = {
	"title": "res://kinds/farm/shell/title_screen.gd",
	"play": "res://kinds/farm/shell/play_screen.gd",
	"result": "res://kinds/farm/shell/result_screen.gd",
}
const LASTS := true
const HIT_STOPS: Array[StringName] = []
const COMPONENTS: Dictionary[String, String] = {
	"walk": "res://components/farm/walk.gd",
	"farmhand": "res://components/farm/farmhand.gd",
	"angler": "res://components/farm/angler.gd",
	"calendar": "res://components/farm/calendar.gd",
	"ledger": "res://components/farm/ledger.gd",
	"field": "res://components/farm/field.gd",
	"counter": "res://components/farm/counter.gd",
	"footprint": "res://components/farm/footprint.gd",
	"station": "res://components/farm/station.gd",
	"door": "res://components/farm/door.gd",
	"crop": "res://components/farm/crop.gd",
	"goods": "res://components/farm/goods.gd",
	"livestock": "res://components/farm/livestock.gd",
	"pest": "res://components/farm/pest.gd",
	"source": "res://components/farm/source.gd",
	"fish": "res://components/farm/fish.gd",
	"visitor": "res://components/farm/visitor.gd",
	"device": "res://components/farm/device.gd",
}
