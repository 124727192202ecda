## What the registry knows of a top-down adventure.
extends RefCounted

const BOT := "res://kinds/topdown/bot.gd"
const STAGE := "res://kinds/topdown/view/room_stage.gd"
const SCREENS: Dictionary[String, String] = {"play": "res://kinds/topdown/shell/play_screen.gd"}
const LASTS := false
const HIT_STOPS: Array[StringName] = [&"hero-hurt", &"enemy-defeated", &"boss-defeated"]
const COMPONENTS: Dictionary[String, String] = {
	"explorer": "res://components/topdown/explorer.gd",
	"chamber": "res://components/topdown/chamber.gd",
	"ordeal": "res://components/topdown/ordeal.gd",
	"entrance": "res://components/topdown/entrance.gd",
	"foe": "res://components/topdown/foe.gd",
	"barrier": "res://components/topdown/barrier.gd",
	"keg": "res://components/topdown/keg.gd",
	"spikeTrap": "res://components/topdown/spike_trap.gd",
	"hoard": "res://components/topdown/hoard.gd",
}
