## Reads the job file named on the command line, runs inside an exported project, and prints one line of results.
extends SceneTree

var job: Dictionary


func _initialize() -> void:
	job = JSON.parse_string(FileAccess.get_file_as_string(OS.get_cmdline_user_args()[0]))
	await process_frame
	@warning_ignore("redundant_await")
	print("result ", JSON.stringify(await run()))
	quit()


func run() -> Variant:
	return null


## As F5 does, but it moves on only when it is ticked.
func start_game() -> Main:
	var main: Main = load(ProjectSettings.get_setting("application/run/main_scene")).instantiate()
	root.add_child(main)
	main.shell.set_physics_process(false)
	return main


func press_until_playing(shell: Shell) -> void:
	while shell.screen_name != "play":
		var press := InputRecord.new()
		press.hold(InputRecord.CONFIRM)
		shell.tick(press)
