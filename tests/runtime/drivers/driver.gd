## Reads job.json, runs, and prints one line of results.
class_name Driver
extends SceneTree

var job: Dictionary


func _initialize() -> void:
	job = JSON.parse_string(FileAccess.get_file_as_string("job.json"))
	await process_frame
	@warning_ignore("redundant_await")
	var result: Variant = await run()
	print("result ", JSON.stringify(result))
	for child: Node in root.get_children():
		child.free()
	quit()


func run() -> Variant:
	return null


func new_play(level_index := 0, make_level := Callable()) -> Play:
	var play := Play.new(job.game, make_level)
	root.add_child(play)
	play.start(level_index)
	return play
