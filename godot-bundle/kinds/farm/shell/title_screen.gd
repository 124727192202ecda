## The title over a bot at work on the farm. One key starts, or carries on.
extends Screen

var _demo: Demo
var _prompt: Caption


func open() -> void:
	_demo = Demo.new(bundle)
	add_child(_demo)
	var below := say_title()
	add_band(26, below + 5)
	var progress := shell.progress
	if progress.damaged:
		say(bundle.text("damaged-save"), below + 6, "accent")
	elif progress.total_stars() > 0:
		add_tally(progress.total_stars(), bundle.text("best", progress.best), below + 10)
	_prompt = say(bundle.text("start"), 240)


func tick(input: InputRecord) -> void:
	if not shell.progress.reduced_motion:
		_demo.tick()
	_prompt.text = bundle.text("start")
	_prompt.colour_name = "accent" if age % 70 < 35 else "paper"
	if input.pressed or input.move != Vector2.ZERO:
		shell.sounds.play("confirm")
		asked.emit("continue")
