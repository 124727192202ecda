## All that a player or a bot says in one tick. Play reads nothing else.
class_name InputRecord
extends RefCounted

const JUMP := 1
const ACTION := 2
## The up key of a keyboard, which also jumps. A stick pushed up does not.
const UP_KEY := 4
const POINTER := 8
const CONFIRM := 16
const PAUSE := 32
const DASH := 64
const SPECIAL := 128
## The pointer is down, and is a mouse, not a finger.
const MOUSE := 256

var move := Vector2.ZERO
var aim := Vector2.ZERO
## In level pixels during play, and in view pixels on a menu.
var pointer := Vector2.ZERO
## The slot or row, counted from 0, that was picked in this tick by number or by pointing; else -1.
var choice := -1
var held := 0
## The buttons that went down in this tick.
var pressed := 0


func hold(buttons: int) -> void:
	pressed = buttons & ~held
	held = buttons
