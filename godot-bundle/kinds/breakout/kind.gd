## What the registry knows of a breakout game. It shares the components of the framed board with the bubble kind.
extends RefCounted

const BOT := "res://kinds/breakout/bot.gd"
const STAGE := "res://kinds/breakout/view/stage.gd"
const PARADE := "res://kinds/breakout/view/parade.gd"
const SCREENS: Dictionary[String, String] = {"play": "res://kinds/breakout/shell/play_screen.gd"}
const LASTS := false
const HIT_STOPS: Array[StringName] = [&"hero-defeated", &"boss-hurt", &"boss-defeated", &"point-won"]
const COMPONENTS: Dictionary[String, String] = {
	"rivalry": "res://components/breakout/rivalry.gd",
	"rally": "res://components/breakout/rally.gd",
	"brickGifts": "res://components/breakout/brick_gifts.gd",
	"brickWall": "res://components/breakout/brick_wall.gd",
	"brickwork": "res://components/breakout/brickwork.gd",
	"racket": "res://components/breakout/racket.gd",
	"ball": "res://components/breakout/ball.gd",
	"zapper": "res://components/breakout/zapper.gd",
	"pester": "res://components/breakout/pester.gd",
}
