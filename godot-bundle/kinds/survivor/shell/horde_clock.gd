## The time that is left, what else the way home needs, and the boss's health.
class_name HordeClock
extends TaskBar

const LAST_SECONDS := 10

var _onslaught: Onslaught
var _clock: Caption
var _quota: Caption


func _init(bundle: Bundle, level: Level) -> void:
	super(bundle, level)
	position.y = 21
	_onslaught = HordeRun.of(level).onslaught
	_clock = Caption.add(self, bundle, "", Vector2(Bundle.VIEW.x / 2, -20), "paper", 2)
	_quota = Caption.add(self, bundle, "", Vector2(9, 18))
	_quota.alignment = 0


func refresh() -> void:
	super()
	var left := _onslaught.seconds_left()
	var exit := _level.exit
	_clock.text = "" if _onslaught.is_over else "%d:%02d" % [floori(left / 60.0), left % 60]
	_clock.colour_name = "accent" if left <= LAST_SECONDS else "paper"
	var is_counted := exit.needs != "survived" and (exit.needs != "boss-defeated" or _onslaught.is_last_wave())
	var tally := "%d/%d" % [mini(exit.done(), exit.count), exit.count]
	_quota.text = _bundle.text("task-" + exit.needs, tally) if is_counted and not _onslaught.is_over else ""
	var boss := HordeRun.of(_level).boss
	if left == 0 and exit.is_open() and boss and not boss.is_beaten():
		_quota.text = _bundle.text("task-boss-defeated")
	_quota.colour_name = "accent" if exit.is_open() else "paper"


func _words(arena: Component) -> String:
	return super(arena) if arena else ""
