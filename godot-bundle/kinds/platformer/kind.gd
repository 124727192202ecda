## What the registry knows of a platformer.
extends RefCounted

const BOT := "res://kinds/platformer/bot.gd"
const STAGE := "res://view/side_stage.gd"
const SCREENS: Dictionary[String, String] = {}
const LASTS := false
const HIT_STOPS: Array[StringName] = [&"hero-hurt", &"enemy-hurt", &"enemy-defeated", &"boss-hurt", &"boss-defeated"]
const COMPONENTS: Dictionary[String, String] = {}
