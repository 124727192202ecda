## The ending with its stars and score, or another try after the last life.
extends Screen

## A player who is still pressing jump must get to see this.
const DEAF_TICKS := 40

var _festoon: Festoon


func open() -> void:
	var play := shell.play
	if play.phase == "lost":
		overlay.add_child(Plate.new(bundle, Rect2(152, 76, 176, 104)))
		say(bundle.text("lost"), 82, "accent", 2)
		say(bundle.text("score", play.score), 114)
		if play.is_endless():
			_say_best(shell.progress.best_endless, 126)
		offer(["try-again", "to-title"], 141 if play.is_endless() else 136)
		return
	add_parade(["friend"])
	_festoon = Festoon.new(bundle)
	overlay.add_child(_festoon)
	var below := say_ending()
	add_tally(shell.progress.total_stars(), bundle.text("score", play.score), below + 9)
	_say_best(shell.progress.best, below + 27)
	offer_below(["play-again", "map"])


func _say_best(best: int, y: float) -> void:
	# The best holds this score already, unless assist kept it out.
	say(bundle.text("new-best") if shell.play.score == best else bundle.text("best", best), y, "accent")


func tick(input: InputRecord) -> void:
	if age > DEAF_TICKS:
		super(input)
	if _festoon and not shell.progress.reduced_motion:
		_festoon.tick()
