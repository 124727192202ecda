## Takes turns with the actor's attacks. Each is shown before it comes, and in phase n there are n in a row, after
## which the boss is dizzy and can be hurt once.
class_name Boss
extends Route

const PHASES := 3
## After a hit, the hero has this long to get away.
const CALM_TICKS := 60

@export var range_tiles := 11.0
@export var warning_ticks := 55
@export var dizzy_ticks := 170

var turn := 0
var turns_in_a_row := 0
var attack_name := ""
var begins_at := 0
var ends_at := 0
var dizzy_until := 0
var calm_until := 0
var from_x := 0.0
var to_x := 0.0
var lost_before := 0

var _health: Health


func start() -> void:
	_health = actor.part(&"health")
	_left = actor.home().x - range_tiles * Tiles.SIZE + actor.box.x / 2
	_span = 2 * (actor.home().x - _left)
	to_x = _left + _span * 0.8
	actor.position = place(0)
	actor.facing = -1


func phase() -> int:
	return clampi(floori(float(_health.lost) * PHASES / _health.points) + 1, 1, PHASES)


func holds_hero() -> bool:
	return level.is_hero_within(actor, range_tiles)


func within_arena(x: float) -> float:
	return clampf(x, _left, _left + _span)


func place(at_tick: int) -> Vector2:
	if at_tick >= ends_at or not _attack():
		return Vector2(to_x, actor.home().y)
	return _attack().place(self, maxf(0, float(at_tick - begins_at) / (ends_at - begins_at)))


func is_harmless(at_tick: int) -> bool:
	return at_tick < calm_until or not is_guarded(at_tick)


func is_guarded(at_tick: int) -> bool:
	return at_tick < ends_at or at_tick >= dizzy_until


func tick(input: InputRecord) -> void:
	var now := level.ticks
	if _health.lost != lost_before:
		lost_before = _health.lost
		dizzy_until = now
		calm_until = now + CALM_TICKS
		level.surprises += 1
	if now == ends_at and from_x != to_x:
		actor.announce(&"slammed")
	if now >= maxi(ends_at, maxi(dizzy_until, calm_until)) and holds_hero():
		_begin_attack()
	if now >= begins_at and now < ends_at and _attack() and holds_hero():
		_attack().act(self, now - begins_at)
	super(input)


func pose() -> StringName:
	if level.ticks < begins_at:
		return &"attack"
	if level.ticks < ends_at:
		return &"run" if actor.velocity != Vector2.ZERO else &"attack"
	return &"hurt" if not is_guarded(level.ticks) else &""


func extras() -> Array[Extra]:
	var overhead := Vector2(0, -actor.box.y - 18)
	var marked := level.ticks < ends_at and from_x != to_x
	return (
		Extra.when(level.ticks < begins_at, "warning-icon", overhead)
		+ Extra.when(not is_guarded(level.ticks), "dizzy-stars", overhead)
		+ Extra.when(marked, "target-mark", Vector2(to_x, actor.home().y - 2) - actor.position)
	)


func _attack() -> Attack:
	return actor.part(attack_name)


func _begin_attack() -> void:
	var known := actor.components.filter(
		func(part: Component) -> bool: return part is Attack and part.from_phase <= phase()
	)
	if not known.is_empty():
		attack_name = known[turn % known.size()].name
		from_x = to_x
		to_x = within_arena(_attack().aim(self, level.hero.position.x))
		begins_at = level.ticks + warning_ticks - (phase() - 1) * 5
		ends_at = begins_at + maxi(1, _attack().duration(self))
		# A hero who is still beside the dizzy boss has the warning's length to step away.
		if turn > 0 and turns_in_a_row == 0:
			calm_until = begins_at
		actor.facing = 1 if level.hero.position.x > from_x else -1
		actor.announce(&"warned")
	turn += 1
	turns_in_a_row += 1
	if turns_in_a_row >= phase():
		turns_in_a_row = 0
		dizzy_until = maxi(ends_at, level.ticks) + dizzy_ticks
	level.surprises += 1
