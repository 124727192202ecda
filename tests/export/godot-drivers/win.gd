## Has the expert play the first level from the title, then opens the game again.
extends "driver.gd"

const TICKS_A_FRAME := 60
const LONGEST := 60000


func run() -> Variant:
	var main := start_game()
	var shell := main.shell
	var found := {"title": shell.bundle.game.title, "screen": shell.screen_name, "fresh": shell.progress.level == -1}
	var music: AudioStreamPlayer = main.get_node("Music")
	found.music = {"playing": music.playing, "looped": music.stream.loop_mode == AudioStreamWAV.LOOP_FORWARD}
	press_until_playing(shell)
	var bot := Bot.create(shell.bundle.game.kind, "expert", shell.play, shell.bundle.guides(), 0)
	while shell.screen_name == "play" and shell.play.ticks < LONGEST:
		shell.tick(bot.next_input())
		if shell.play.ticks % TICKS_A_FRAME == 0:
			await process_frame
	found.stars = shell.play.stars[0]
	main.free()
	found.savedStars = start_game().shell.progress.total_stars()
	found.userFolder = OS.get_user_data_dir().get_file()
	return found
