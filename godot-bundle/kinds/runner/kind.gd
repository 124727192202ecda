## What the registry knows of a runner game.
extends RefCounted

const BOT := "res://kinds/runner/bot.gd"
const STAGE := "res://kinds/runner/view/stage.gd"
const PARADE := "res://kinds/runner/view/parade.gd"
const SCREENS: Dictionary[String, String] = {"play": "res://kinds/runner/shell/play_screen.gd"}
const LASTS := false
const ENDLESS := true
const HIT_STOPS: Array[StringName] = [&"hero-hurt", &"hero-defeated"]
const COMPONENTS: Dictionary[String, String] = {
	"course": "res://components/runner/course.gd",
	"cue": "res://components/runner/cue.gd",
	"sprint": "res://components/runner/sprint.gd",
	"flap": "res://components/runner/flap.gd",
	"headOn": "res://components/runner/head_on.gd",
	"hotPursuit": "res://components/runner/hot_pursuit.gd",
}
