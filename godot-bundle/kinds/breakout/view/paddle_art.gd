## Draws a paddle of any width.
class_name PaddleArt
extends RefCounted

const BLUE := 0
const RED := 1


static func draw(on: CanvasItem, bundle: Bundle, paddle: Rect2, frame: int) -> void:
	var middle := paddle.get_center().round()
	var half := roundf(paddle.size.x / 2)
	var stamps := Stamps.new(bundle)
	for x: int in range(int(-half) + 7, int(half) - 5, 2):
		stamps.add("racket-middle", middle + Vector2(x, 0), frame)
	for side: int in [-1, 1]:
		stamps.add("racket-end", middle + Vector2(side * (half - 4), 0), frame, -side)
	stamps.draw(on)
