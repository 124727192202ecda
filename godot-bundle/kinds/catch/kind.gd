## What the registry knows of a catching game.
extends RefCounted

const BOT := "res://kinds/catch/bot.gd"
const STAGE := "res://kinds/catch/view/stage.gd"
const PARADE := "res://kinds/catch/view/parade.gd"
const SCREENS: Dictionary[String, String] = {"play": "res://kinds/arcade/slide_screen.gd"}
const LASTS := false
const HIT_STOPS: Array[StringName] = [&"hero-hurt", &"hero-defeated", &"boss-defeated"]
const COMPONENTS: Dictionary[String, String] = {
	"downpour": "res://components/catch/downpour.gd",
	"falling": "res://components/catch/falling.gd",
	"forecast": "res://components/catch/forecast.gd",
	"shower": "res://components/catch/shower.gd",
	"faller": "res://components/catch/faller.gd",
	"catcher": "res://components/catch/catcher.gd",
	"dropper": "res://components/catch/dropper.gd",
}
