## Lets itself down on a thread, and climbs back.
extends Route

@export var speed := 36.0
@export var depth_tiles := 2.25


func place(at_tick: int) -> Vector2:
	var depth := depth_tiles * Tiles.SIZE
	var trips := (at_tick + actor.home().x) * speed / Play.TICKS_PER_SECOND / maxf(depth * 1.5, 1)
	return actor.home() + Vector2(0, swing(trips) * depth)


func extras() -> Array[Extra]:
	var top := Vector2(actor.position.x, actor.position.y - actor.box.y)
	while top.y > 0 and not level.grid.is_floor(Tiles.cell(top.x), Tiles.cell(top.y - 1)):
		top.y -= 4
	return [Extra.thread(top - actor.position, Vector2(0, -actor.box.y))]
