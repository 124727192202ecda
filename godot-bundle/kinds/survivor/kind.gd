## What the registry knows of a survivor game.
extends RefCounted

const BOT := "res://kinds/survivor/bot.gd"
const STAGE := "res://kinds/survivor/view/horde_stage.gd"
const SCREENS: Dictionary[String, String] = {"play": "res://kinds/survivor/shell/play_screen.gd"}
const LASTS := false
const HIT_STOPS: Array[StringName] = [&"hero-hurt", &"elite-defeated", &"boss-defeated"]
const COMPONENTS: Dictionary[String, String] = {
	"onslaught": "res://components/survivor/onslaught.gd",
	"stint": "res://components/survivor/stint.gd",
	"horde": "res://components/survivor/horde.gd",
	"gunnery": "res://components/survivor/gunnery.gd",
	"spoils": "res://components/survivor/spoils.gd",
	"release": "res://components/survivor/release.gd",
	"giants": "res://components/survivor/giants.gd",
	"veterans": "res://components/survivor/veterans.gd",
	"runts": "res://components/survivor/runts.gd",
	"pursue": "res://components/survivor/pursue.gd",
	"spit": "res://components/survivor/spit.gd",
	"loom": "res://components/survivor/loom.gd",
	"wayHome": "res://components/survivor/way_home.gd",
	"autoGun": "res://components/survivor/auto_gun.gd",
	"autoBlade": "res://components/survivor/auto_blade.gd",
	"autoBomb": "res://components/survivor/auto_bomb.gd",
	"arsenal": "res://components/survivor/arsenal.gd",
	"draft": "res://components/survivor/draft.gd",
}
