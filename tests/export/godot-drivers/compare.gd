## Plays each level from its scene and from the Game, with the same random keys.
extends "driver.gd"

const TICKS := 300


func run() -> Variant:
	var bundle := start_game().shell.bundle
	var found := {"scenes": [], "game": []}
	for index: int in job.game.levels.size():
		found.scenes.append(_play(bundle.new_play(), index))
		found.game.append(_play(Play.new(job.game), index))
	return found


func _play(play: Play, index: int) -> Dictionary:
	play.start(index)
	var found := {"tiles": play.level.tiles, "prices": play.level.prices, "actors": []}
	for actor: Actor in play.level.actors:
		found.actors.append(ActorScene.describe(actor))
	var bot := Bot.create(job.game.kind, "masher", play, [], 0)
	for _tick: int in TICKS:
		play.tick(bot.next_input())
	found.digest = play.digest()
	play.free()
	return found
