## Draws a maze's crumbs, its hazards in their holes, and its chasers with their moods.
class_name MazeCast
extends GridCast

## Fright blinks for this long before it ends, twice a second.
const WARNING_TICKS := 120
const BLINK := 15
const ALERT_TICKS := 50
const PEEP_PIXELS := 7.0

var _maze: Labyrinth
var _crumbs_drawn := -1


func _init(bundle: Bundle, level: Level) -> void:
	_maze = level.judge
	super(bundle, level)
	glowing.draw.connect(_draw_crumbs)


func show_frame(seen: Rect2) -> void:
	super(seen)
	if _crumbs_drawn != _maze.crumbs_left():
		_crumbs_drawn = _maze.crumbs_left()
		glowing.queue_redraw()


func _sheet_of(actor: Actor) -> SpriteSheet:
	var chaser: Chaser = actor.part(&"chaser")
	if not chaser:
		return super(actor)
	var id := "%s@%s" % [actor.cast, "afraid" if _looks_afraid(chaser) else chaser.temperament()]
	var is_dealt := _looks_afraid(chaser) or chaser.temperament() != _usual_temperament(actor)
	return _facing(id if is_dealt and _bundle.has_sprite(id) else actor.cast, _sides.get(actor, ""))


func _usual_temperament(actor: Actor) -> String:
	return LevelBuilder.parts_of(_level, actor.cast).get("temper", {}).get("temperament", "")


func _looks_afraid(chaser: Chaser) -> bool:
	return chaser.is_afraid and (_maze.fright_left > WARNING_TICKS or _maze.fright_left % (BLINK * 2) >= BLINK)


func _draw_actor(actor: Actor) -> void:
	if actor.part(&"popUp"):
		_draw_pop_up(actor)
		return
	if actor == _level.hero:
		_bundle.sprite("hero-halo").draw(self, drawn_at(actor) + Vector2(0, 4))
	super(actor)
	var top := drawn_at(actor) - Vector2(0, _bundle.sprite(actor.cast).anchor.y)
	top.y = maxf(top.y, drawn_at(actor).y - (27 if actor.role == "boss" else 21))
	if actor.part(&"chaser"):
		_draw_mood(actor.part(&"chaser"), top)
	elif actor == _level.hero and _maze.fright_left > 0:
		_draw_timer(top - Vector2(0, 4), float(_maze.fright_left) / _maze.pilot.fright_ticks)


func _draw_mood(chaser: Chaser, top: Vector2) -> void:
	var health: Health = chaser.actor.part(&"health")
	if chaser.is_eaten:
		return
	if chaser.is_afraid:
		var stars := _bundle.sprite("dizzy-stars")
		stars.draw_centred(self, top, stars.frame(&"idle", _seconds()))
	elif chaser.is_about() and _maze.is_hunting() and _maze.hunted_ticks() < ALERT_TICKS:
		_bundle.sprite("warning-icon").draw(self, top)
	else:
		_bundle.sprite(chaser.temperament() + "-badge").draw(self, top + Vector2.UP)
	if health and health.points > 1:
		_draw_timer(drawn_at(chaser.actor) + Vector2(0, 3), float(health.left()) / health.points)


## Before play starts each is up, to show what it is.
func _draw_pop_up(actor: Actor) -> void:
	var until_up: int = actor.part(&"popUp").ticks_until_up(_maze.clock) if _maze.is_running else -1
	var feet := drawn_at(actor) - Vector2(0, 2)
	var hole := _bundle.sprite("lurking-hole")
	Sightings.about(actor.cast, actor.name)
	hole.draw(self, feet + Vector2(0, 3), hole.frame(&"idle" if until_up > PopUpHazard.PEEP_TICKS else &"run", 0))
	var sheet := _bundle.sprite(actor.cast)
	if until_up < 0:
		sheet.draw(self, feet)
	elif until_up <= PopUpHazard.PEEP_TICKS:
		var shiver := 0 if reduced_motion else (until_up >> 2) & 1
		sheet.draw_part(
			self, feet + Vector2(shiver, sheet.anchor.y - PEEP_PIXELS - 2), 0, Rect2(0, 0, sheet.size.x, PEEP_PIXELS)
		)
	Sightings.about("")


func _draw_crumbs() -> void:
	var crumb := _bundle.sprite("maze-crumb")
	var batch := crumb.quads()
	for cell: int in _maze.board.size:
		if _maze.has_crumb(cell):
			crumb.add_to(batch, _maze.board.feet(cell) - Vector2(0, 1), 0)
	batch.draw(glowing)
