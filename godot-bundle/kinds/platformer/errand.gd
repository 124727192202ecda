## Chooses what a platformer bot goes for next: a key or switch, what the exit asks for, or the exit.
class_name PlatformerErrand
extends RefCounted

## How long the bot tries for a pickup or an enemy, once it has stopped getting nearer, before it picks another.
const GIVE_UP_TICKS := 300
const ROLES_BY_NEED: Dictionary[String, Array] = {
	"collected": ["pickup"],
	"score": ["pickup"],
	"enemy-defeated": ["enemy"],
	"boss-defeated": ["boss"],
}

var target: Actor

var _level: Level
var _guide: PlatformerGuide
var _given_up: Array[Actor] = []


func _init(level: Level, guide: PlatformerGuide) -> void:
	_level = level
	_guide = guide


## Returns whether the target has changed.
func choose(ticks_without_progress: int) -> bool:
	if target and target.role in ["pickup", "enemy"] and ticks_without_progress > GIVE_UP_TICKS:
		_given_up.append(target)
	if target and target != _level.exit.actor and _is_wanted(target):
		return false
	var next := _leftmost()
	if not next and not _level.exit.is_open():
		_given_up.clear()
		next = _leftmost()
	if not next:
		next = _level.exit.actor
	var changed := next != target
	target = next
	return changed


## How much of the level's task is left. It falls with every pickup, hit or second that counts.
func work_left() -> int:
	var left := maxi(0, _level.exit.count - _level.exit.done())
	left -= _level.count(&"boss-hurt") + _level.count(&"key-used") + _level.count(&"switch-used")
	var arena := _level.arena()
	return left - (arena.seconds - arena.seconds_left() if arena is Siege else 0)


func _leftmost() -> Actor:
	var found: Actor = null
	for actor: Actor in _level.actors:
		if (not found or actor.home().x < found.home().x) and _is_wanted(actor):
			found = actor
	return found


func _is_wanted(actor: Actor) -> bool:
	if actor.gone or _guide.cell_of(actor) < 0:
		return false
	var opener: Opener = actor.part(&"opener")
	if opener:
		return not opener.used
	if _level.exit.is_open() or actor in _given_up:
		return false
	return actor.role in ROLES_BY_NEED.get(_level.exit.needs, []) or actor.part(&"siege") != null
