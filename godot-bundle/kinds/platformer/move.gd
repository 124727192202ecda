## One way of using the keys for a moment, as a platformer bot plans it.
class_name PlatformerMove
extends RefCounted

const ALWAYS := 200

## The way that it steers, from tick `from` until tick `until`.
var side := 0
var from := 0
var until := ALWAYS
## How long jump is held from the start.
var hold := 0
## The tick of a second press of jump, or 0.
var again := 0
## It lasts this long, and then until the hero stands again.
var least := 1


func _init(towards: int, settings: Dictionary) -> void:
	side = towards
	for setting: String in settings:
		set(setting, settings[setting])


func fill(input: InputRecord, tick: int) -> void:
	input.move.x = side if tick >= from and tick < until else 0
	input.held = InputRecord.JUMP if tick < hold or (again > 0 and tick >= again) else 0
	input.pressed = input.held if tick == 0 or tick == again else 0
