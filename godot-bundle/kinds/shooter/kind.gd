## What the registry knows of a shooter game.
extends RefCounted

const BOT := "res://kinds/shooter/bot.gd"
const STAGE := "res://kinds/shooter/view/flight_stage.gd"
const SCREENS: Dictionary[String, String] = {"play": "res://kinds/shooter/shell/play_screen.gd"}
const LASTS := false
const HIT_STOPS: Array[StringName] = [&"hero-hurt", &"hero-defeated", &"enraged", &"boss-defeated"]
const COMPONENTS: Dictionary[String, String] = {
	"heroShots": "res://components/shooter/hero_shots.gd",
	"sortie": "res://components/shooter/sortie.gd",
	"chain": "res://components/shooter/chain.gd",
	"wave": "res://components/shooter/wave.gd",
	"flier": "res://components/shooter/flier.gd",
	"boost": "res://components/shooter/boost.gd",
	"bearing": "res://components/shooter/bearing.gd",
	"flagship": "res://components/shooter/flagship.gd",
	"arrival": "res://components/shooter/arrival.gd",
	"barrage": "res://components/shooter/barrage.gd",
	"cannon": "res://components/shooter/cannon.gd",
	"blaster": "res://components/shooter/blaster.gd",
	"nova": "res://components/shooter/nova.gd",
}
