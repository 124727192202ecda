## Plays by filling the input record, and by nothing else. This one, the idle bot, presses nothing.
class_name Bot
extends RefCounted

## `reaction` is the ticks that pass before a surprise is answered. `slip` is the chance of starting a move late,
## and again of letting go in the middle of it. `blindness` is the chance of planning one without minding enemies.
const SKILLS: Dictionary[String, Dictionary] = {
	"novice": {"reaction": 24, "slip": 0.25, "blindness": 0.4},
	"average": {"reaction": 13, "slip": 0.1, "blindness": 0.15},
	"expert": {"reaction": 0, "slip": 0.0, "blindness": 0.0},
}
const MASHER := "res://bots/masher.gd"

var play: Play
var input := InputRecord.new()
var skill: Dictionary
var random := RandomNumberGenerator.new()
## What the kind's bot knows of each level beforehand.
var guides: Array


static func create(kind: String, skill_name: String, to_play: Play, level_guides: Array, seed_value: int) -> Bot:
	var bot := Bot.new()
	if skill_name != "idle":
		bot = load(Registry.KINDS[kind].BOT if SKILLS.has(skill_name) else MASHER).new()
	bot.play = to_play
	bot.skill = SKILLS.get(skill_name, {})
	bot.guides = level_guides
	bot.random.seed = seed_value
	return bot


func next_input() -> InputRecord:
	input.pressed = 0
	if play.phase == "playing" and play.frozen_ticks == 0:
		_think()
	return input


## How much of the level is left, in any unit. A run ends as stuck when this stops falling.
func distance_left() -> float:
	return 0.0


func _think() -> void:
	pass
