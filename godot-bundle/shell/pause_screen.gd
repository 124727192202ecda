## Holds the game, and offers a restart, the map, the volume, reduced motion and assist.
extends Screen

var _pointer_x := 0.0


func open() -> void:
	var choices: Array[String] = ["resume", "restart-level", "map", "volume", "motion", "assist", "to-title"]
	if shell.play.lasts():
		choices = ["resume", "volume", "motion", "start-over", "to-title"]
	var top := 109 - choices.size() * Menu.ROW / 2.0
	overlay.add_child(Plate.new(bundle, Rect2(152, top, 176, 48 + choices.size() * Menu.ROW)))
	say(bundle.text("paused"), top + 6, "accent", 2)
	offer(choices, top + 40)
	_relabel()


func tick(input: InputRecord) -> void:
	_pointer_x = input.pointer.x if input.pressed & InputRecord.POINTER else INF
	if input.pressed & InputRecord.PAUSE:
		asked.emit("resume")
	else:
		super(input)


func choose(choice: String, nudge: int) -> void:
	var progress := shell.progress
	if choice == "volume":
		var step := nudge if nudge != 0 else (-1 if _pointer_x < MIDDLE + 20 else 1)
		progress.volume = clampi(progress.volume + step, 0, Progress.FULL_VOLUME)
	elif choice == "motion":
		progress.reduced_motion = not progress.reduced_motion
	elif choice == "assist":
		progress.assist_switched = not progress.assist_switched
	else:
		super(choice, nudge)
		return
	_relabel()
	asked.emit("keep-settings")


func _relabel() -> void:
	menu.relabel("volume", bundle.text("volume", shell.progress.volume))
	menu.relabel("motion", bundle.text("motion-reduced" if shell.progress.reduced_motion else "motion-full"))
	menu.relabel("assist", bundle.text("assist-on" if shell.is_assisted() else "assist-off"))
