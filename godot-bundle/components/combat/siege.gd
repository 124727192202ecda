## Drops shots on its arena, until the hero has lasted long enough there. Going down starts the count again.
class_name Siege
extends Component

const SHOT_SPEED := 110.0

@export var shot := "enemy-shot"
@export var seconds := 20
@export var every_ticks := 50
@export var range_tiles := 11.0

var lasted := 0


func holds_hero() -> bool:
	return level.is_hero_within(actor, range_tiles)


func seconds_left() -> int:
	return seconds - floori(float(lasted) / Play.TICKS_PER_SECOND)


func tick(_input: InputRecord) -> void:
	if level.hero.gone:
		lasted = 0
	if not holds_hero():
		return
	lasted += 1
	if lasted % maxi(1, every_ticks) == 0:
		var reach := range_tiles * Tiles.SIZE
		var anywhere := actor.home().x + level.random.randf_range(-reach, reach)
		for x: float in [level.hero.position.x, anywhere]:
			Rain.drop(level, shot, Vector2(x, actor.home().y), SHOT_SPEED)
		actor.announce(&"enemy-shot")
	if seconds_left() <= 0:
		actor.gone = true
		level.crowd.clear_hostile(actor.bounds().grow((range_tiles + 1) * Tiles.SIZE + Rain.HEIGHT))
		actor.announce(&"survived", 300)


func pose() -> StringName:
	return &"hidden"


func extras() -> Array[Extra]:
	var clouds: Array[Extra] = []
	for index: int in range(-3, 4):
		var across := index * range_tiles * Tiles.SIZE / 3.5
		clouds += Extra.when(true, "siege-cloud", Vector2(across, -Rain.HEIGHT + absi(index) % 2 * 8))
	return clouds
