## One of a boss's attacks. Like a route, where it takes the boss depends only on how long it has gone on.
class_name Attack
extends Component

@export var from_phase := 1


## Where the boss should end up, from `boss.from_x`, with the hero at `hero_x`.
func aim(boss: Boss, _hero_x: float) -> float:
	return boss.from_x


func duration(_boss: Boss) -> int:
	return 60


func place(boss: Boss, along: float) -> Vector2:
	return Vector2(lerpf(boss.from_x, boss.to_x, along), actor.home().y)


## Runs in each tick of the attack, counted from 0.
func act(_boss: Boss, _elapsed: int) -> void:
	pass
