## Lets the paddle keep up with a mouse or a thumb, which are quicker than any key.
extends SlidePad


func steer(input: InputRecord, hero_x: float) -> void:
	var is_keyed := input.move.x != 0
	super(input, hero_x)
	if not is_keyed:
		input.move.x *= Racket.POINTING
