## Releases a swarm that chases the hero.
extends Component

@export var member := "swarmer"
@export var count := 8
@export var speed := 30.0
@export var range_tiles := 6.0

var released := false


func tick(_input: InputRecord) -> void:
	if released:
		return
	released = true
	var spread := range_tiles * Tiles.SIZE
	for _index: int in count:
		var offset := Vector2(level.random.randf_range(-spread, spread), level.random.randf_range(-spread, 0))
		level.crowd.add_chaser(member, actor.centre() + offset, speed / Play.TICKS_PER_SECOND)
