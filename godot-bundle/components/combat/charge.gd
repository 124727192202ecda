## A boss attack: runs across the arena.
extends Attack

@export var speed := 150.0


func aim(boss: Boss, hero_x: float) -> float:
	return INF if hero_x > boss.from_x else -INF


func duration(boss: Boss) -> int:
	return ceili(absf(boss.to_x - boss.from_x) / (speed * (0.85 + boss.phase() * 0.15)) * Play.TICKS_PER_SECOND)
