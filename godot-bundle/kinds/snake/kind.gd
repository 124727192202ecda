## What the registry knows of a snake game.
extends RefCounted

const BOT := "res://kinds/snake/bot.gd"
const STAGE := "res://kinds/snake/view/stage.gd"
const SCREENS: Dictionary[String, String] = {"play": "res://kinds/grid/grid_screen.gd"}
const PARADE := "res://kinds/snake/view/parade.gd"
const LASTS := false
const HIT_STOPS: Array[StringName] = [&"hero-hurt", &"hero-defeated"]
const COMPONENTS: Dictionary[String, String] = {
	"feast": "res://components/snake/feast.gd",
	"serpent": "res://components/snake/serpent.gd",
	"morsel": "res://components/snake/morsel.gd",
	"prowler": "res://components/snake/prowler.gd",
}
