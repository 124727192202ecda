## The title, the story line and the cast in motion, and after a while a bot's demo. One key starts.
extends Screen

const PROMPT_Y := 240.0
## Words that reach below this are too many to read against the scenery.
const LONG_STORY_BOTTOM := 124.0
const PARADE_TICKS := 600
const DEMO_TICKS := 1200

var _prompt: Caption
var _parade: Parade
var _demo: Demo


func open() -> void:
	_parade = add_parade(["enemy", "boss"])
	var below := say_title()
	if below > LONG_STORY_BOTTOM:
		add_band(26, below + 5)
	var progress := shell.progress
	if progress.damaged:
		say(bundle.text("damaged-save"), below + 6, "accent")
	elif progress.best > 0:
		add_tally(progress.total_stars(), bundle.text("best", progress.best), below + 10)
	if progress.level >= 0:
		offer_below(["continue", "map"])
		menu.relabel("continue", "%s: %s" % [bundle.text("continue"), bundle.text("level", progress.level + 1)])
	elif progress.total_stars() > 0:
		offer_below(["play-again", "map"])
	else:
		_prompt = say(bundle.text("start"), PROMPT_Y)


func tick(input: InputRecord) -> void:
	var is_demo_due := age % (PARADE_TICKS + DEMO_TICKS) >= PARADE_TICKS
	_show_demo(is_demo_due and bundle.has_demo() and not shell.progress.reduced_motion)
	super(input)
	if not _prompt:
		return
	_prompt.text = bundle.text("start")
	_prompt.colour_name = "accent" if age % 70 < 35 else "paper"
	if input.pressed or input.move != Vector2.ZERO:
		shell.sounds.play("confirm")
		asked.emit("new-game")


func _show_demo(shown: bool) -> void:
	_parade.visible = not shown
	if shown and not _demo:
		_demo = Demo.new(bundle)
		_parade.add_sibling(_demo)
	elif _demo and not shown:
		_demo.queue_free()
		_demo = null
	if _demo:
		_demo.tick()
