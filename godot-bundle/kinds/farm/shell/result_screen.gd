## The harvest party, with the whole village in a row. The farm carries on afterwards.
extends Screen

## A player who is still working away must get to see this.
const DEAF_TICKS := 40
const FLOOR := 226.0
const SPACING := 34.0

var _festoon: Festoon
var _party := Node2D.new()
var _guests: Array[String] = []


func open() -> void:
	_festoon = Festoon.new(bundle)
	overlay.add_child(_festoon)
	var below := say_ending()
	add_band(minf(below + 2, FLOOR - 36), Bundle.VIEW.y)
	add_tally(shell.progress.total_stars(), bundle.text("score", shell.play.score), below + 7)
	for member: Dictionary in bundle.game.cast:
		if member.components.has("visitor") or member.role == "animal":
			_guests.append(member.id + ("/front" if member.role == "fixture" else ""))
	_guests.insert(_guests.size() >> 1, bundle.cast_with_role("hero")[0].id + "/front")
	_party.draw.connect(_draw_party)
	overlay.add_child(_party)
	offer(["carry-on", "to-title"], 231)


func tick(input: InputRecord) -> void:
	if age > DEAF_TICKS:
		super(input)
	if not shell.progress.reduced_motion:
		_festoon.tick()
		_party.queue_redraw()


func _draw_party() -> void:
	for index: int in _guests.size():
		var sheet := bundle.sprite(_guests[index])
		var seconds := float(age) / Play.TICKS_PER_SECOND + index * 0.4
		var at := Vector2(MIDDLE + (index - (_guests.size() - 1) / 2.0) * SPACING, FLOOR - absf(sin(seconds * 4)) * 8)
		sheet.draw(_party, at, sheet.frame(&"idle", seconds))
