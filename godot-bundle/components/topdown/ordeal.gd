## Keeps a room's enemies coming until the hero has lasted long enough. With no enemies, blows fall from above.
class_name Ordeal
extends Component

const SETBACK_TICKS := 15 * Play.TICKS_PER_SECOND
const WARNING_TICKS := 55
const BLOW_RADIUS := 26.0
const SCORE := 500

@export var seconds := 30
@export var every_ticks := 90

var lasted := 0
var falls_at := 0
var falls_on := Vector2.ZERO
var turn := 0
var was_down := false

var _chamber: Chamber


func start() -> void:
	_chamber = Dungeon.of(level).chamber_at(actor.position)


func is_over() -> bool:
	return level.count(&"survived") > 0


func seconds_left() -> int:
	return seconds - floori(float(lasted) / Play.TICKS_PER_SECOND)


func share() -> float:
	return minf(1, float(lasted) / (seconds * Play.TICKS_PER_SECOND))


## All waves have come with a third of the time still to go.
func wave_among(waves: Array[int]) -> int:
	return waves[mini(waves.size() - 1, floori(share() * 1.5 * waves.size()))] if waves else 0


## Brings a beaten enemy back, more of them as the time runs out.
func recall(foes: Array[Foe], fighting: int) -> void:
	if foes.is_empty() or fighting >= _chamber.at_once * (0.4 + share() * 0.5):
		return
	turn += 1
	var foe := foes[turn % foes.size()]
	if foe.actor.gone and foe.actor.role == "enemy":
		foe.revive()
		_chamber.wake()


func tick(_input: InputRecord) -> void:
	if level.hero.gone and not was_down:
		lasted = maxi(0, lasted - SETBACK_TICKS)
	was_down = level.hero.gone
	if is_over() or was_down or not _chamber.is_stirring():
		return
	lasted += 1
	if not _chamber.has_enemies():
		_rain()
	if seconds_left() <= 0:
		_end()


func extras() -> Array[Extra]:
	if level.ticks >= falls_at or is_over():
		return []
	var at := falls_on - actor.position
	var left := float(falls_at - level.ticks) / WARNING_TICKS
	var rock := Extra.when(left < 0.3, "falling-rock", at - Vector2(0, 6 + left * 400))
	return Extra.danger(at, at, BLOW_RADIUS, 1 - left) + rock


func _rain() -> void:
	if level.ticks == falls_at:
		level.event_place = falls_on
		actor.announce(&"quaked")
		if level.hero.position.distance_to(falls_on) < BLOW_RADIUS:
			Health.strike(level.hero, 1, falls_on, actor.cast)
	if level.ticks >= falls_at + maxi(0, every_ticks - WARNING_TICKS):
		falls_at = level.ticks + WARNING_TICKS
		falls_on = level.hero.position + level.hero.velocity * level.random.randf_range(0, WARNING_TICKS * 0.8)


func _end() -> void:
	for foe: Foe in _chamber.foes:
		if foe.actor.role == "enemy" and not foe.actor.gone:
			foe.actor.gone = true
			# They count as beaten, so that no other task is left undone by their going.
			foe.actor.announce(&"enemy-defeated")
	level.crowd.clear_hostile(_chamber.area())
	level.hero.announce(&"survived", SCORE)
