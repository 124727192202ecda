## A boss attack: leaps onto where the hero stood.
extends Attack

@export var height_tiles := 6.0


func aim(_boss: Boss, hero_x: float) -> float:
	return hero_x


func place(boss: Boss, along: float) -> Vector2:
	return super(boss, along) - Vector2(0, 4 * height_tiles * Tiles.SIZE * along * (1 - along))
