## Lets the paddle keep up with a mouse or a thumb, which are quicker than any key.
##
## A click serves. A thumb serves as it lifts, so that it can place the paddle first.
extends SlidePad

var _was_lifted := false


func _input(event: InputEvent) -> void:
	var was_dragging := is_dragging()
	super(event)
	_was_lifted = _was_lifted or (was_dragging and not is_dragging())


func steer(input: InputRecord, hero_at: float) -> void:
	var is_keyed := input.move.x != 0
	super(input, hero_at)
	if not is_keyed:
		input.move.x *= Racket.POINTING
	if _was_lifted or input.pressed & InputRecord.MOUSE:
		input.pressed |= InputRecord.JUMP
	_was_lifted = false
