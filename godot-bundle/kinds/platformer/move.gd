## One way of using the keys for a moment, as a platformer bot plans it. It mirrors core/kinds/platformer/moves.ts.
class_name PlatformerMove
extends RefCounted

const ALWAYS := 260
## Long enough for a whole jump. A move that holds this long keeps holding on a ladder and in water.
const FULL := 32

## The way that it steers, from tick `from` until tick `until`.
var side := 0
var from := 0
var until := ALWAYS
## How long jump is held from the start.
var hold := 0
## The ticks of a second press of jump and of a dash, or 0.
var again := 0
var dash := 0
## Jumps off any wall that it slides down.
var kicks := false
## It lasts this long, and then until the hero stands again.
var least := 1


func _init(towards: int, settings: Dictionary) -> void:
	side = towards
	for setting: String in settings:
		set(setting, settings[setting])


func fill(input: InputRecord, tick: int, hero: Actor) -> void:
	var afloat := hold >= FULL and (hero.medium == Tiles.WATER or hero.medium == Tiles.LADDER)
	var held := tick < hold or afloat or (again > 0 and tick >= again and tick < again + hold)
	var pressed := tick == 0 or tick == again or (kicks and hero.wall != 0 and hero.velocity.y > -1)
	# As on a real keyboard, a key cannot come to be held without being pressed.
	pressed = pressed or not input.held & InputRecord.JUMP
	input.move.x = side if tick >= from and tick < until else 0
	input.held = InputRecord.JUMP if held else 0
	input.pressed = (input.held if pressed else 0) | (InputRecord.DASH if dash > 0 and tick == dash else 0)
