## Asks before a game that lasts is thrown away.
extends Screen


func open() -> void:
	overlay.add_child(Plate.new(bundle, Rect2(70, 92, 340, 76)))
	say(bundle.text("start-over-question"), 100, "accent")
	offer(["start-over-no", "start-over-yes"], 124)


func tick(input: InputRecord) -> void:
	if input.pressed & InputRecord.PAUSE:
		asked.emit("start-over-no")
	else:
		super(input)
