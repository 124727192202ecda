## What the registry knows of a maze game.
extends RefCounted

const BOT := "res://kinds/maze/bot.gd"
const STAGE := "res://kinds/maze/view/stage.gd"
const SCREENS: Dictionary[String, String] = {"play": "res://kinds/grid/grid_screen.gd"}
const LASTS := false
const HIT_STOPS: Array[StringName] = [&"hero-hurt", &"hero-defeated", &"enemy-defeated", &"boss-defeated"]
## The last three serve the snake too.
const COMPONENTS: Dictionary[String, String] = {
	"labyrinth": "res://components/maze/labyrinth.gd",
	"muncher": "res://components/maze/muncher.gd",
	"chaser": "res://components/maze/chaser.gd",
	"temper": "res://components/maze/temper.gd",
	"energizer": "res://components/maze/energizer.gd",
	"mazeGate": "res://components/maze/maze_gate.gd",
	"popUp": "res://components/maze/pop_up.gd",
	"gridPace": "res://components/grid/grid_pace.gd",
	"wormhole": "res://components/grid/wormhole.gd",
	"treat": "res://components/grid/treat.gd",
}
