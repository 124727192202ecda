## Draws actors on a board: each in the middle of its corridor, with those who move over those who do not.
class_name GridCast
extends OverheadCast

## From where play has an actor's feet to where they are drawn.
const SINK := Vector2(0, 4)
const TIMER := Vector2(16, 2)

var reduced_motion := false
## Lies under the actors and over any darkness.
var glowing := Node2D.new()

var _referee: GridReferee


func _init(bundle: Bundle, level: Level) -> void:
	_referee = GridReferee.of_grid(level)
	super(bundle, level)


func drawn_at(actor: Actor) -> Vector2:
	return super(actor) + SINK


func _is_behind(one: Actor, other: Actor) -> bool:
	return _moves(other) if _moves(one) != _moves(other) else super(one, other)


func _moves(actor: Actor) -> bool:
	return actor.role in ["hero", "enemy", "boss"]


func _tint(actor: Actor, look: Look) -> Color:
	var is_waiting := not _referee.is_running and look.flash_ticks == 0
	return Color.WHITE if is_waiting else super(actor, look)


func _draw_actor(actor: Actor) -> void:
	if actor == _referee.actor:
		return
	if actor.role == "fixture" and actor.part(&"exit"):
		var sheet := _bundle.sprite(actor.cast)
		var pose := &"idle" if actor.part(&"exit").barred else &"run"
		Sightings.about(actor.cast, actor.name)
		sheet.draw(self, drawn_at(actor) + Vector2.DOWN, sheet.frame(pose, _seconds() * 0.5))
		Sightings.about("")
	else:
		super(actor)
	if actor.part(&"treat"):
		_draw_timer(
			drawn_at(actor) - Vector2(0, 19), float(actor.part(&"treat").ticks_left) / actor.part(&"treat").offer_ticks
		)


func _draw() -> void:
	super()
	if _referee.exit and not _referee.exit.barred and not _referee.exit.reached:
		_point_at(_referee.exit.actor)
	elif not _referee.is_running and not _level.hero.gone and not _referee.is_won():
		_point_at(_level.hero)


func _point_at(actor: Actor) -> void:
	var bob := 0 if reduced_motion else (_level.ticks >> 4) & 1
	_bundle.sprite("look-here").draw(self, drawn_at(actor) - Vector2(0, 24 + bob * 2))


func _draw_timer(middle: Vector2, share: float) -> void:
	Plate.gauge(self, _bundle, Rect2((middle - TIMER / 2).round(), TIMER), share)


## A picture as it looks going one way: its front or back, if it has them.
func _facing(id: String, side: String) -> SpriteSheet:
	return _bundle.sprite(id + side if _bundle.has_sprite(id + side) else id)


func _seconds() -> float:
	return float(_level.ticks) / Play.TICKS_PER_SECOND
