## Runs one level's scene, as F6 does.
extends "driver.gd"


func run() -> Variant:
	change_scene_to_file(job.scene)
	while current_scene is not Main:
		await process_frame
	var shell: Shell = current_scene.shell
	shell.keep_progress()
	return {"screen": shell.screen_name, "level": shell.play.level.name, "saved": FileAccess.file_exists(Main.SAVE)}
