## Has bots play a game without a window, and prints a line of JSON for each run.
##
## It reads job.json in the working folder: the Game, its guides, the bot's name and the number of runs.
## Given `goes` instead, each a bot, a level and a seed, it plays those levels one by one.
extends SceneTree

const HEARTBEAT_TICKS := 300
## In pixels: between the points of a trail, and the most that a hero moves in a tick unless they are put somewhere.
const TRAIL_STEP := 14.0
const LONGEST_STEP := 24.0
const MOST_TRAIL_POINTS := 1500

## Each stretch is x, y, x, y and so on.
var _trail: Array[Array] = []
var _trail_points := 0
var _last_place := Vector2.INF
var _last_point := Vector2.INF


func _initialize() -> void:
	var job: Dictionary = JSON.parse_string(FileAccess.get_file_as_string("job.json"))
	for run: int in int(job.get("runs", 0)):
		print("run ", JSON.stringify(_run(job, {"bot": job.bot, "level": 0, "seed": run}, true)))
	for go: Dictionary in job.get("goes", []):
		print("run ", JSON.stringify(_run(job, go, false)))
	quit()


func _run(job: Dictionary, go: Dictionary, is_whole_game: bool) -> Dictionary:
	_trail = []
	_trail_points = 0
	_last_place = Vector2.INF
	var play := Play.new(job.game)
	play.start(go.level)
	var run := BotRun.new(play, job.game.kind, go.bot, job.guides, go.seed)
	while not play.is_over() and not run.is_stuck() and (is_whole_game or not run.has_won()):
		play.tick(run.bot.next_input())
		run.judge()
		if not is_whole_game and go.seed == 0:
			_trace(play.level.hero.centre().round())
		if play.ticks % HEARTBEAT_TICKS == 0:
			print("tick ", play.ticks, " ", run.place())
	var result := {"ending": run.ending(), "ticks": run.ticks, "deathPlaces": run.deaths, "endPlace": run.place()}
	if is_whole_game:
		result.merge({"ending": play.phase if play.is_over() else "stuck", "ticks": play.ticks}, true)
	else:
		result.merge({"hurtPlaces": run.hurts, "trail": _trail})
	play.free()
	return result


func _trace(at: Vector2) -> void:
	var is_put := at.distance_to(_last_place) > LONGEST_STEP
	_last_place = at
	if _trail_points >= MOST_TRAIL_POINTS or (not is_put and at.distance_to(_last_point) < TRAIL_STEP):
		return
	if is_put:
		_trail.append([])
	_trail[-1].append_array([at.x, at.y])
	_trail_points += 1
	_last_point = at
