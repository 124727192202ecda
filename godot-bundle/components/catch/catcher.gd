## Catches what falls, in something held overhead.
class_name Catcher
extends Component

const DEPTH := 10.0
const WIDENING := 1.75
## What only brushes the rim, or the hero, still goes in.
const BRUSH := 6.0

@export var member := "holder"
@export var width_tiles := 2.0


func width() -> float:
	var perks: Perks = actor.part(&"perks")
	return width_tiles * Tiles.SIZE * (WIDENING if perks and perks.has("wide") else 1.0)


func rim_y() -> float:
	return actor.home().y - actor.box.y - (DEPTH if member else 0.0)


func catches(centre: Vector2) -> bool:
	var depth := centre.y - rim_y()
	var reach := (width() if depth < DEPTH + BRUSH else actor.box.x) / 2 + BRUSH
	return depth > -BRUSH and absf(centre.x - actor.position.x) < reach
