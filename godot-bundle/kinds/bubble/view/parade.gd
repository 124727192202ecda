## The usual parade, with bubbles rising on either side of the title.
extends "res://view/side_parade.gd"

const BUBBLES := 18
const COLOURS := 6
const RISE := 22.0
## They keep this far from the middle, where the words are.
const CLEAR := 120.0


func _draw_troupe() -> void:
	var shells := Stamps.new(_bundle)
	var things := Stamps.new(_bundle)
	for index: int in BUBBLES:
		var side := 1 if index % 2 else -1
		var x := Bundle.VIEW.x / 2 + side * (CLEAR + (index * 37) % 110) + sin(_seconds * 1.3 + index) * 5
		var at := Vector2(x, Bundle.VIEW.y + 15 - fposmod(_seconds * (RISE + index % 5 * 3) + index * 83, 300))
		var colour := (index >> 1) % COLOURS
		shells.add("bubble-shell" if colour < _pickups.size() else "bubble-ball", at, colour)
		if colour < _pickups.size():
			things.add(_pickups[colour].id, at)
	shells.draw(_troupe)
	things.draw(_troupe)
	super()
