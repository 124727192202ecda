## What the registry knows of a bubble game.
extends RefCounted

const BOT := "res://kinds/bubble/bot.gd"
const STAGE := "res://kinds/bubble/view/stage.gd"
const PARADE := "res://kinds/bubble/view/parade.gd"
const SCREENS: Dictionary[String, String] = {"play": "res://kinds/bubble/shell/play_screen.gd"}
const LASTS := false
const HIT_STOPS: Array[StringName] = [&"hero-defeated", &"boss-defeated"]
const COMPONENTS: Dictionary[String, String] = {
	"boardTask": "res://components/playfield/board_task.gd",
	"stowed": "res://components/playfield/stowed.gd",
	"intrusion": "res://components/playfield/intrusion.gd",
	"intruder": "res://components/playfield/intruder.gd",
	"bubbleBoard": "res://components/bubble/bubble_board.gd",
	"bubbleMix": "res://components/bubble/bubble_mix.gd",
	"ceiling": "res://components/bubble/ceiling.gd",
	"loader": "res://components/bubble/loader.gd",
	"launcher": "res://components/bubble/launcher.gd",
	"bombBubbles": "res://components/bubble/bomb_bubbles.gd",
	"meddler": "res://components/bubble/meddler.gd",
}
