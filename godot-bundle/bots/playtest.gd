## Has bots play a game without a window, and prints a line of JSON for each run.
##
## It reads job.json in the working folder: the Game, its guides, the bot's name and the number of runs.
## Given `goes` instead, each a bot, a level and a seed, it plays those levels one by one.
extends SceneTree

const HEARTBEAT_TICKS := 300


func _initialize() -> void:
	var job: Dictionary = JSON.parse_string(FileAccess.get_file_as_string("job.json"))
	for run: int in int(job.get("runs", 0)):
		print("run ", JSON.stringify(_run(job, {"bot": job.bot, "level": 0, "seed": run}, true)))
	for go: Dictionary in job.get("goes", []):
		print("run ", JSON.stringify(_run(job, go, false)))
	quit()


func _run(job: Dictionary, go: Dictionary, is_whole_game: bool) -> Dictionary:
	var play := Play.new(job.game)
	play.start(go.level)
	var run := BotRun.new(play, job.game.kind, go.bot, job.guides, go.seed)
	while not play.is_over() and not run.is_stuck() and (is_whole_game or not run.has_won()):
		play.tick(run.bot.next_input())
		run.judge()
		if play.ticks % HEARTBEAT_TICKS == 0:
			print("tick ", play.ticks, " ", run.place())
	var result := {"ending": run.ending(), "ticks": run.ticks, "deathPlaces": run.deaths, "endPlace": run.place()}
	if is_whole_game:
		result.merge({"ending": play.phase if play.is_over() else "stuck", "ticks": play.ticks}, true)
	else:
		result.hurtPlaces = run.hurts
	play.free()
	return result
