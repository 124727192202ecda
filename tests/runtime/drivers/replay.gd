## Records the expert's inputs, then plays them back in every way that should give the same run.
extends Driver

var _inputs: Array[Dictionary] = []


func run() -> Variant:
	var live := new_play(job.level)
	var bot := Bot.create(job.game.kind, "expert", live, job.guides, 0)
	var start := live.digest()
	var halfway := int(job.ticks / 2)
	var saved := ""
	for tick: int in int(job.ticks):
		if tick == halfway:
			saved = Marshalls.variant_to_base64(live.snapshot())
		var input := bot.next_input()
		_inputs.append(Snapshot.take(input))
		live.tick(input)
	var restored := new_play()
	restored.restore(Marshalls.base64_to_variant(saved))
	return {
		"start": start,
		"live": live.digest(),
		"replayed": _replay(new_play(job.level), 0),
		"restored": _replay(restored, halfway),
		"fromScene": _replay(new_play(job.level, _through_scene.bind(Vector2.ZERO)), 0),
		"movedInScene": _replay(new_play(job.level, _through_scene.bind(Vector2(16, 0))), 0),
	}


func _replay(play: Play, from: int) -> String:
	for recorded: Dictionary in _inputs.slice(from):
		var input := InputRecord.new()
		Snapshot.put(input, recorded)
		play.tick(input)
	return play.digest()


func _through_scene(index: int, hero_shift: Vector2) -> Level:
	var built := LevelBuilder.build(job.game, index)
	for actor: Actor in built.get_children():
		if actor.role == "hero":
			actor.position += hero_shift
	var scene := PackedScene.new()
	scene.pack(built)
	built.free()
	ResourceSaver.save(scene, "user://level.tscn")
	return ResourceLoader.load("user://level.tscn", "", ResourceLoader.CACHE_MODE_IGNORE).instantiate()
