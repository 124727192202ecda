## Has bots play a game without a window, and prints a line of JSON for each run.
##
## It reads job.json in the working folder: the Game, its guides, the bot's name and the number of runs.
extends SceneTree

const STUCK_TICKS := 90 * Play.TICKS_PER_SECOND
const HEARTBEAT_TICKS := 300

var _deaths: Array[Dictionary] = []


func _initialize() -> void:
	var job: Dictionary = JSON.parse_string(FileAccess.get_file_as_string("job.json"))
	for run: int in int(job.runs):
		print("run ", JSON.stringify(_run(job, run)))
	quit()


func _run(job: Dictionary, run: int) -> Dictionary:
	_deaths = []
	var play := Play.new(job.game)
	play.happened.connect(_on_happened.bind(play))
	play.start(0)
	var bot := Bot.create(job.game.kind, job.bot, play, job.guides, run)
	var judges: Array[Bot] = [bot]
	# A bot with no plan cannot tell that it is getting on, as it may where the level comes to it.
	if not Bot.SKILLS.has(job.bot):
		judges.append(Bot.create(job.game.kind, "expert", play, job.guides, run))
	var furthest := PackedVector2Array([Vector2.INF, Vector2.INF])
	var furthest_at := 0
	while not play.is_over() and play.ticks - furthest_at < STUCK_TICKS:
		play.tick(bot.next_input())
		for index: int in judges.size():
			# Vectors compare by x first, so a later level always counts as further.
			var left := Vector2(-play.level_index, judges[index].distance_left())
			if left < furthest[index]:
				furthest[index] = left
				furthest_at = play.ticks
		if play.ticks % HEARTBEAT_TICKS == 0:
			print("tick ", play.ticks, " ", _place(play))
	var ending := play.phase if play.is_over() else "stuck"
	var result := {"ending": ending, "ticks": play.ticks, "deathPlaces": _deaths, "endPlace": _place(play)}
	play.free()
	return result


func _on_happened(event: StringName, _hero: Actor, _points: int, play: Play) -> void:
	if event == &"down":
		_deaths.append(_place(play).merged({"cause": play.level.last_harm}))


func _place(play: Play) -> Dictionary:
	var at := play.level.hero.position.round()
	return {"level": play.level_index, "x": at.x, "y": at.y}
