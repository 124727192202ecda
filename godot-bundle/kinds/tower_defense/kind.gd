## What the registry knows of a tower-defense game.
extends RefCounted

const BOT := "res://kinds/tower_defense/bot.gd"
const STAGE := "res://kinds/tower_defense/view/stage.gd"
const PARADE := "res://kinds/tower_defense/view/parade.gd"
const SCREENS: Dictionary[String, String] = {"play": "res://kinds/tower_defense/shell/play_screen.gd"}
const LASTS := false
const HIT_STOPS: Array[StringName] = [&"hero-defeated", &"boss-defeated"]
const COMPONENTS: Dictionary[String, String] = {
	"defence": "res://components/tower_defense/defence.gd",
	"invasion": "res://components/tower_defense/invasion.gd",
	"garrison": "res://components/tower_defense/garrison.gd",
	"windfall": "res://components/tower_defense/windfall.gd",
	"inlet": "res://components/tower_defense/inlet.gd",
	"raid": "res://components/tower_defense/raid.gd",
	"tower": "res://components/tower_defense/tower.gd",
	"march": "res://components/tower_defense/march.gd",
	"quake": "res://components/tower_defense/quake.gd",
	"clutter": "res://components/tower_defense/clutter.gd",
	"planner": "res://components/tower_defense/planner.gd",
	"foreman": "res://components/tower_defense/foreman.gd",
}
