## A boss attack: fires a row of shots at the hero.
extends Attack

const BETWEEN_TICKS := 40

@export var shot := "enemy-shot"
@export var speed := 95.0


func duration(boss: Boss) -> int:
	return (boss.phase() + 1) * BETWEEN_TICKS


func act(boss: Boss, elapsed: int) -> void:
	if elapsed % BETWEEN_TICKS != 0:
		return
	var pace := speed / Play.TICKS_PER_SECOND
	var way := actor.centre().direction_to(level.hero.centre())
	var reach := boss.range_tiles * Tiles.SIZE
	var to_edge := reach - (actor.position.x - actor.home().x) * signf(way.x)
	var distance := minf(to_edge / maxf(absf(way.x), 0.01), reach * 2)
	level.crowd.add_shot(shot, actor.centre(), way * pace, maxi(1, ceili(distance / pace)), true)
	actor.announce(&"enemy-shot")
