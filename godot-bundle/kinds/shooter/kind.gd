## What the registry knows of a shooter game.
extends RefCounted

const BOT := "res://kinds/shooter/bot.gd"
const STAGE := "res://view/overhead_stage.gd"
const SCREENS: Dictionary[String, String] = {"play": "res://shell/steered_screen.gd"}
const LASTS := false
const HIT_STOPS: Array[StringName] = [&"hero-hurt", &"boss-defeated"]
const COMPONENTS: Dictionary[String, String] = {"barrage": "res://components/shooter/barrage.gd"}
