## Holds the game, and offers a restart, the volume and reduced motion.
extends Screen

var _pointer_x := 0.0


func open() -> void:
	overlay.add_child(Plate.new(bundle, Rect2(152, 62, 176, 138)))
	say(bundle.text("paused"), 68, "accent", 2)
	offer(["resume", "restart-level", "volume", "motion", "to-title"], 102)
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
	else:
		super(choice, nudge)
		return
	_relabel()
	asked.emit("keep-settings")


func _relabel() -> void:
	menu.relabel("volume", bundle.text("volume", shell.progress.volume))
	menu.relabel("motion", bundle.text("motion-reduced" if shell.progress.reduced_motion else "motion-full"))
