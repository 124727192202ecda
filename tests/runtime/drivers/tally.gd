## Has the expert play one level of each game, and reports what happened in it.
extends Driver


func run() -> Variant:
	return job.cases.map(_play_case)


func _play_case(case: Dictionary) -> Dictionary:
	job.game = case.game
	var play := new_play(case.get("level", 0))
	var go := BotRun.new(play, job.game.kind, "expert", case.guides, 0)
	while not play.is_over() and not go.is_stuck() and not go.has_won():
		play.tick(go.bot.next_input())
		go.judge()
	var found := {"ending": go.ending(), "counts": play.level.counts, "stars": play.star_marks(), "ticks": go.ticks}
	play.free()
	return found
