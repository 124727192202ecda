## The usual parade, but the hero keeps a ball up on the paddle in place of leaping.
extends "res://view/side_parade.gd"

const BOUNCE_SECONDS := 0.8
const BOUNCE_HEIGHT := 40.0
const PADDLE_WIDTH := 40.0


func _height_at(_moment: float) -> float:
	return 0.0


func _draw_troupe() -> void:
	super()
	var top := FLOOR - Racket.height_over(_bundle.cast_with_role("hero")[0].box.height)
	var along := fposmod(_seconds / BOUNCE_SECONDS, 1)
	var paddle := Rect2(HERO_X - PADDLE_WIDTH / 2, top + int(along < 0.12) * 2, PADDLE_WIDTH, Racket.THICKNESS)
	PaddleArt.draw(_troupe, _bundle, paddle, PaddleArt.BLUE)
	var ball := _bundle.sprite("hero-shot")
	ball.draw_centred(_troupe, Vector2(HERO_X, top - ball.size.y / 2 - 4 * BOUNCE_HEIGHT * along * (1 - along)))
