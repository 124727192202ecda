## One bot's go at a game: where it went down, and whether it is still getting anywhere.
class_name BotRun
extends RefCounted

const STUCK_TICKS := 90 * Play.TICKS_PER_SECOND

var bot: Bot
var deaths: Array[Dictionary] = []
## Where it was hurt and played on.
var hurts: Array[Dictionary] = []
## Without the cheering after the last level that it won.
var ticks := 0

var _play: Play
var _judges: Array[Bot]
var _furthest := PackedVector2Array([Vector2.INF, Vector2.INF])
var _furthest_at := 0


func _init(play: Play, kind: String, skill: String, guides: Array, seed_value: int) -> void:
	_play = play
	play.happened.connect(_on_happened)
	bot = Bot.create(kind, skill, play, guides, seed_value)
	_judges = [bot]
	# A bot with no plan cannot tell that it is getting on, as it may where the level comes to it.
	if not Bot.SKILLS.has(skill):
		_judges.append(Bot.create(kind, "expert", play, guides, seed_value))


## Follows each tick of play.
func judge() -> void:
	if not has_won():
		ticks = _play.ticks
	for index: int in _judges.size():
		# Vectors compare by x first, so a later level always counts as further.
		var left := Vector2(-_play.level_index, _judges[index].distance_left())
		if left < _furthest[index]:
			_furthest[index] = left
			_furthest_at = _play.ticks


func is_stuck() -> bool:
	return _play.ticks - _furthest_at >= STUCK_TICKS


## The level, if not the game.
func has_won() -> bool:
	return _play.phase == "level-won" or _play.phase == "won"


## For a run of one level that has ended.
func ending() -> String:
	if has_won():
		return "won"
	return "lost" if _play.phase == "lost" else "stuck"


func place() -> Dictionary:
	var at := _play.level.hero.position.round()
	return {"level": _play.level_index, "x": at.x, "y": at.y}


func _on_happened(event: StringName, _actor: Actor, _points: int) -> void:
	if event == &"down" or event == &"hero-hurt":
		var mishap := {"cause": _play.level.last_harm, "seconds": float(_play.ticks) / Play.TICKS_PER_SECOND}
		(deaths if event == &"down" else hurts).append(place().merged(mishap))
