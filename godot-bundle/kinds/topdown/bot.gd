## Fights whatever is in the room, then runs every errand that it can reach, and leaves by the exit last.
extends Bot

const SHOOTING_DISTANCE := 72.0
const THINK_TICKS := 3
## Beyond this share of the way to the walls, it circles back in so as not to be cornered.
const OUTSKIRTS := 0.65
## Longer than any trap makes one wait.
const PATIENCE_TICKS := 600

var _level: Level
var _dungeon: Dungeon
var _errands: RoomErrands
var _perils: Perils
var _field: FlowField
var _thinks_at := 0
var _left := 0.0
var _left_at := -1
var _spot := Vector2.ZERO
var _on_spot_since := 0


func distance_left() -> float:
	_follow_level()
	if _left_at < 0 or _level.ticks >= _left_at + Play.TICKS_PER_SECOND:
		_left_at = _level.ticks
		_left = _errands.work_left()
	return _left


func _follow_level() -> void:
	if _level == play.level:
		return
	_level = play.level
	_dungeon = Dungeon.of(_level)
	_errands = RoomErrands.new(_level)
	_perils = Perils.new(_level)
	_field = FlowField.new(_level.grid, Tiles.FEET)
	_thinks_at = 0
	_left_at = -1
	_on_spot_since = 0


func _think() -> void:
	_follow_level()
	if _level.ticks < _thinks_at:
		return
	var target := _nearest_foe()
	var is_calm := target == null and _level.crowd.size() == 0
	_thinks_at = _level.ticks + THINK_TICKS + (0 if is_calm else int(skill.reaction) >> 1)
	input.aim = Vector2.ZERO
	var wanted := _engage(target) if target else _errands.way()
	var buttons := 0
	if not target and _errands.obstacle:
		input.aim = _errands.obstacle - Aim.chest(_level.hero)
	if target and random.randf() >= skill.slip:
		buttons = _attack(target)
	input.move = wanted
	if random.randf() >= skill.blindness and not _is_held_up(target != null or wanted == Vector2.ZERO):
		input.move = _perils.safest(wanted)
		if _perils.is_cornered and random.randf() >= skill.slip * 3:
			buttons |= _dash()
	input.hold(buttons)


## The only way on may pass closer to a hazard than it likes.
func _is_held_up(has_reason_to_stay: bool) -> bool:
	if has_reason_to_stay or _level.hero.position.distance_to(_spot) > Tiles.SIZE * 3:
		_spot = _level.hero.position
		_on_spot_since = _level.ticks
	return _level.ticks - _on_spot_since > PATIENCE_TICKS


func _dash() -> int:
	var dash := _level.hero.part(&"dash")
	var way := _perils.escape(dash) if dash and _level.ticks + 1 >= dash.ready_at else Vector2.ZERO
	if way == Vector2.ZERO or input.held & InputRecord.DASH:
		return 0
	input.move = way
	return InputRecord.DASH


func _nearest_foe() -> Actor:
	var nearest: Actor = null
	var least := INF
	for actor: Actor in _level.awake:
		if actor.gone or not actor.route is Foe:
			continue
		var cost := actor.position.distance_to(_level.hero.position) + 120 * int(actor.is_guarded(_level.ticks))
		if cost < least:
			least = cost
			nearest = actor
	return nearest


func _engage(target: Actor) -> Vector2:
	var hero := _level.hero
	var room := _dungeon.current
	if room.stirs_at < 0 or not room.inside().has_point(hero.position):
		var within := room.inside().grow(-6)
		return hero.position.direction_to(hero.position.clamp(within.position, within.end))
	var away := target.position - hero.position
	var gap := away.length() - target.box.x / 2
	var shoots := hero.part(&"shoot") != null
	var liked: float = SHOOTING_DISTANCE if shoots else hero.part(&"sword").reach_tiles * Tiles.SIZE - 12
	if target.is_guarded(_level.ticks):
		liked = 26
	if gap > liked * (1.5 if shoots else 1.2) or not _sees(target):
		return _field.way(_dungeon, hero.position, target.position)
	var inward := (room.middle() - hero.position) / (Dungeon.ROOM_PIXELS / 2)
	if shoots and inward.length() > OUTSKIRTS:
		var around := away.normalized().orthogonal()
		return around if around.dot(inward) > 0 else -around
	return -away.normalized() if gap < liked * 0.6 else Vector2.ZERO


func _sees(target: Actor) -> bool:
	return Aim.is_clear(_level.grid, Aim.chest(_level.hero), Aim.chest(target))


## An expert leads the target with the stick. Others leave it to aim assist, as a player on keys does.
func _attack(target: Actor) -> int:
	var away := Aim.chest(target) - Aim.chest(_level.hero)
	var gun := _level.hero.part(&"shoot")
	if away.length() - target.box.x / 2 > (gun.range_tiles * Tiles.SIZE if gun else 44.0):
		return 0
	if skill.reaction == 0:
		input.aim = away + target.velocity * (away.length() / gun.speed * Play.TICKS_PER_SECOND if gun else 0.0)
	return InputRecord.ACTION | InputRecord.SPECIAL
