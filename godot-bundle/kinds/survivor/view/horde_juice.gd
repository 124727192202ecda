## Answers a horde's events. Many come in one tick, so each sound has a rest after it.
class_name HordeJuice
extends Juice

const WEAPON_SOUNDS: Dictionary[String, Array] = {
	"gun": ["shoot", 1.0],
	"blade": ["sword", 1.0],
	"bomb": ["crumble", 0.8],
	"lightning": ["chop", 1.5],
	"frost": ["dash", 1.6],
}
const OWN_SOUNDS: Dictionary[StringName, String] = {
	&"levelled": "power-up",
	&"chest-opened": "coins",
	&"browsed": "select",
	&"chose": "confirm",
	&"evolved": "star",
	&"wave-began": "morning",
	&"elite-came": "spring",
	&"elite-defeated": "explosion",
	&"blasted": "explosion",
	&"opened": "checkpoint",
}
const BOSS_FLASH_REST := 24

var _level: Level
var _marks: HordeMarks
var _quiet_until: Dictionary[String, int] = {}


func watch(level: Level, marks: HordeMarks) -> void:
	_level = level
	_marks = marks
	HordeRun.of(level).flashed.connect(_on_flashed)
	level.crowd.struck.connect(_on_struck)


func answer(event: StringName, actor: Actor, points: int) -> void:
	var at := _level.event_place
	if OWN_SOUNDS.has(event):
		_sounds.play(OWN_SOUNDS[event], 1, 0)
	match event:
		&"enemy-defeated":
			_marks.fell(_level.event_item, at)
			_sound("hit", 1.2, 5)
		&"dispersed", &"rose":
			_marks.puff(at)
		&"collected", &"gathered":
			_streak = _streak + 1 if _level.ticks < _streak_until else 0
			_streak_until = _level.ticks + STREAK_TICKS
			_sound("pickup", pow(2, STREAK_STEPS[_streak % STREAK_STEPS.size()] / 12.0), 4)
		&"elite-defeated", &"blasted":
			_particles.sparks(at, 18, 4)
			for radius: float in [30.0] if event == &"elite-defeated" else [50.0, 100.0, 160.0]:
				_particles.ring(at, radius)
			shake_ticks = 10
		&"chose", &"evolved", &"opened", &"powered":
			var centre := actor.centre() if event == &"opened" else _level.hero.centre()
			_particles.sparks(centre, 14, 3)
			_particles.ring(centre, 28)
			if event == &"powered":
				_sounds.play("power-up")
		&"survived":
			_sounds.play("level-won", 1, 0)
		&"checkpoint":
			pass
		_:
			super(event, actor, points)


func _sound(effect: String, pitch: float, rest_ticks: int) -> void:
	if _is_ready(effect, rest_ticks):
		_sounds.play(effect, pitch)


func _is_ready(what: String, rest_ticks: int) -> bool:
	if _level.ticks < _quiet_until.get(what, 0):
		return false
	_quiet_until[what] = _level.ticks + rest_ticks
	return true


func _on_flashed(weapon: String, _at: Vector2, _way: Vector2, _size: float) -> void:
	_sound(WEAPON_SOUNDS[weapon][0], WEAPON_SOUNDS[weapon][1], 14)
	if weapon == "blade":
		_cast.squash(_level.hero, Vector2(1.14, 0.88))


func _on_struck(row: int, _damage: float) -> void:
	if _level.crowd.casts[row].is_empty() and _is_ready("boss", BOSS_FLASH_REST):
		_cast.flash(HordeRun.of(_level).boss.actor)
