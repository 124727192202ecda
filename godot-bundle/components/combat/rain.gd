## A boss attack: drops shots from above, with gaps to stand in.
class_name Rain
extends Attack

const BETWEEN_TICKS := 70
const SPACING := 76.0
## Inside the view, so that nothing hits from off screen.
const HEIGHT := 165.0

@export var shot := "enemy-shot"
@export var speed := 100.0


static func drop(over: Level, cast: String, above: Vector2, pixels_a_second: float) -> void:
	var pace := pixels_a_second / Play.TICKS_PER_SECOND
	over.crowd.add_shot(cast, above - Vector2(0, HEIGHT), Vector2(0, pace), ceili(HEIGHT / pace), true)


func duration(boss: Boss) -> int:
	return boss.phase() * BETWEEN_TICKS + 40


func act(boss: Boss, elapsed: int) -> void:
	if elapsed % BETWEEN_TICKS != 0 or elapsed >= boss.phase() * BETWEEN_TICKS:
		return
	for step: int in range(-4, 5):
		var x := level.hero.position.x + step * SPACING
		if absf(x - actor.home().x) < (boss.range_tiles + 0.5) * Tiles.SIZE:
			drop(level, shot, Vector2(x, actor.home().y), speed)
	actor.announce(&"enemy-shot")
