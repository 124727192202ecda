## What the registry knows of a catch game.
extends RefCounted

const BOT := "res://kinds/catch/bot.gd"
const STAGE := "res://kinds/catch/view/stage.gd"
const SCREENS: Dictionary[String, String] = {"play": "res://kinds/arcade/arcade_screen.gd"}
const LASTS := false
const HIT_STOPS: Array[StringName] = [&"hero-hurt", &"hero-defeated"]
const COMPONENTS: Dictionary[String, String] = {}
