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
	level.crowd.add_shot(shot, actor.centre(), way * pace, ceili(boss.range_tiles * 2 * Tiles.SIZE / pace), true)
	actor.announce(&"enemy-shot")
