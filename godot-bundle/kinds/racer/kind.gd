## What the registry knows of a racer game.
extends RefCounted

const BOT := "res://kinds/racer/bot.gd"
const STAGE := "res://kinds/racer/view/race_stage.gd"
const PARADE := "res://kinds/racer/view/road_parade.gd"
const SCREENS: Dictionary[String, String] = {"play": "res://kinds/racer/shell/play_screen.gd"}
const LASTS := false
const HIT_STOPS: Array[StringName] = [&"hero-hurt", &"hero-defeated"]
const COMPONENTS: Dictionary[String, String] = {
	"race": "res://components/racer/race.gd",
	"heat": "res://components/racer/heat.gd",
	"bend": "res://components/racer/bend.gd",
	"nitro": "res://components/racer/nitro.gd",
	"drive": "res://components/racer/drive.gd",
	"roadGun": "res://components/racer/road_gun.gd",
	"motorist": "res://components/racer/motorist.gd",
	"oncoming": "res://components/racer/oncoming.gd",
	"fromLap": "res://components/racer/from_lap.gd",
	"roadFeature": "res://components/racer/road_feature.gd",
	"seat": "res://components/racer/seat.gd",
}
