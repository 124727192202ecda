## Keeps the clock of a run, calls its waves and ends it.
class_name Onslaught
extends Component

const WAVE_SECONDS := 60.0
const FEWEST_WAVES := 3
const SHAPES: Array[String] = ["ring", "stampede", "wall", "swarm", "pincer", "giants"]
## Hazards tick only this near the hero's zone.
const NEAR := Vector2(500, 290)

@export var seconds := 360

var clock := 0
var wave := 0
var wave_began := 0
var shapes := PackedStringArray()
var is_over := false

var _run: HordeRun
var _zone := Vector2.INF


func start() -> void:
	_run = HordeRun.of(level)
	level.judge = self
	level.crowd.walks = true
	level.crowd.strikes_actors = false
	var waves := maxi(FEWEST_WAVES, roundi(_run.ticks / (WAVE_SECONDS * Play.TICKS_PER_SECOND)))
	var unused: Array[String] = []
	shapes = ["trickle" if _run.to_release > 0 else "calm"]
	while shapes.size() < waves - 1:
		if unused.is_empty():
			unused.assign(SHAPES)
		shapes.append(unused.pop_at(level.random.randi_range(0, unused.size() - 1)) if _run.to_release > 0 else "calm")
	shapes.append("frenzy" if _run.to_release > 0 else "calm")
	restored()


func restored() -> void:
	# The boss may have been added since its wave was called.
	if is_last_wave() and not is_over and _run.boss and _run.boss.lands_at == 0:
		_run.boss.arrive()
	_zone = Vector2.INF
	_wake_near()


func tick(_input: InputRecord) -> void:
	_wake_near()
	if level.hero.gone or is_over:
		return
	# A hero who goes down gets up on the spot.
	level.start_point = level.hero.position
	level.safe_point = level.start_point
	clock += 1
	if wave + 1 < shapes.size() and clock >= (wave + 1) * wave_ticks():
		_call_wave()
	if clock == _run.ticks:
		actor.announce(&"survived", 1000 * int(level.exit.needs != "score"))
	var is_time := clock >= _run.ticks or level.exit.needs == "boss-defeated"
	if is_time and level.exit.is_open() and (not _run.boss or _run.boss.is_beaten()):
		_end()


func wave_ticks() -> int:
	return maxi(1, floori(float(_run.ticks) / shapes.size()))


func shape() -> String:
	return shapes[wave]


func is_last_wave() -> bool:
	return wave == shapes.size() - 1


## From 0 to 1.
func progress() -> float:
	return minf(1, float(clock) / _run.ticks)


func seconds_left() -> int:
	return maxi(0, ceili(float(_run.ticks - clock) / Play.TICKS_PER_SECOND))


func star_marks() -> Array[bool]:
	return [true, level.count(&"evolved") > 0, level.count(&"hero-defeated") == 0]


func pose() -> StringName:
	return &"hidden"


func _call_wave() -> void:
	wave += 1
	wave_began = clock
	if is_last_wave() and _run.boss:
		_run.boss.arrive()
	actor.announce(&"wave-began")
	# Each wave is a moment worth saving.
	actor.announce(&"checkpoint")


func _end() -> void:
	is_over = true
	_run.horde.disperse()
	_run.spoils.draw_in()
	if level.exit.actor.part(&"wayHome"):
		level.exit.actor.part(&"wayHome").open()


func _wake_near() -> void:
	var zone := level.hero.position.snappedf(Level.ZONE)
	if zone == _zone:
		return
	_zone = zone
	var awake: Array[Actor] = []
	for other: Actor in level.actors:
		var away := (other.home() - zone).abs()
		if other != level.hero and (other.role != "hazard" or (away.x < NEAR.x and away.y < NEAR.y)):
			awake.append(other)
	level.keep_awake(awake)
