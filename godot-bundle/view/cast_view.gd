## Draws a level's actors and crowd, smoothly between ticks.
class_name CastView
extends Node2D

const FLASH_TICKS := 4
## Under three blinks a second.
const BLINK_TICKS := 11
const BLINK_TINT := Color(1, 1, 1, 0.45)
const STRETCH_RECOVERY := 0.2
## A move longer than this is a jump to another place, not a motion to smooth.
const LONGEST_STEP := 24.0

var between := 1.0
var view := Rect2()
## Gates and lava, which the stage puts behind the ground.
var behind := Node2D.new()
var crowd: CrowdView

var _bundle: Bundle
var _level: Level
var _looks: Dictionary[Actor, Look] = {}


class Look:
	extends RefCounted
	var before := Vector2.ZERO
	var now := Vector2.ZERO
	var pose := &"idle"
	var pose_since := 0
	var stretch := Vector2.ONE
	var flash_ticks := 0


func _init(bundle: Bundle, level: Level) -> void:
	_bundle = bundle
	_level = level
	behind.draw.connect(_draw_behind)
	crowd = CrowdView.new(bundle, level)
	add_child(crowd)
	for actor: Actor in level.actors:
		_looks[actor] = Look.new()
		# Spreads the idle animations, so that neighbours do not move in step.
		_looks[actor].pose_since = -int(actor.position.x / 3)
	tick()


func tick() -> void:
	for actor: Actor in _watched():
		_follow(actor)
	_follow(_level.hero)


func show_frame(seen: Rect2) -> void:
	view = seen
	queue_redraw()
	behind.queue_redraw()
	crowd.show_frame(seen, between)


func drawn_at(actor: Actor) -> Vector2:
	return _looks[actor].before.lerp(_looks[actor].now, between)


func squash(actor: Actor, stretch: Vector2) -> void:
	_looks[actor].stretch = stretch


func flash(actor: Actor) -> void:
	_looks[actor].flash_ticks = FLASH_TICKS


## Those who are drawn if they are in view, apart from the hero.
func _watched() -> Array[Actor]:
	return _level.awake


func _follow(actor: Actor) -> void:
	var look := _looks[actor]
	look.before = look.now if look.now.distance_to(actor.position) < LONGEST_STEP else actor.position
	look.now = actor.position
	look.stretch = look.stretch.lerp(Vector2.ONE, STRETCH_RECOVERY)
	look.flash_ticks = maxi(0, look.flash_ticks - 1)
	var pose := actor.pose()
	if pose != look.pose:
		look.pose = pose
		look.pose_since = _level.ticks


func _draw_behind() -> void:
	var seconds := float(_level.ticks) / Play.TICKS_PER_SECOND
	for actor: Actor in _level.awake:
		var sheet := _bundle.sprite(actor.cast)
		var pose := _looks[actor].pose
		if not sheet.tiled or actor.gone or pose == &"hidden":
			continue
		var area := Rect2(drawn_at(actor) - Vector2(actor.box.x / 2, actor.box.y), actor.box)
		Sightings.about(actor.cast, actor.name)
		if actor.part(&"surge"):
			var crest := _bundle.sprite("lava-top-tile")
			crest.draw_tiled(behind, Rect2(area.position, Vector2(area.size.x, 1)), view, crest.frame(pose, seconds))
			area = area.grow_side(SIDE_TOP, -Tiles.SIZE)
		sheet.draw_tiled(behind, area, view, sheet.frame(pose, seconds))
	Sightings.about("")


func _draw() -> void:
	var near := view.grow(Bundle.VIEW.x / 2)
	var secrets_show := _level.hero.medium == Tiles.SECRET
	for actor: Actor in _level.awake:
		if near.has_point(actor.position) and (secrets_show or _level.grid.at(actor.centre()) != Tiles.SECRET):
			_draw_actor(actor)
	_draw_actor(_level.hero)


func _draw_actor(actor: Actor) -> void:
	var sheet := _bundle.sprite(actor.cast)
	if actor.gone or sheet.tiled:
		return
	var at := _draw_figure(actor, sheet, drawn_at(actor), _tint(actor, _looks[actor]))
	for component: Component in actor.components:
		for extra: Extra in component.extras():
			_draw_extra(extra, at, actor.facing)


## Returns where its feet were drawn.
func _draw_figure(actor: Actor, sheet: SpriteSheet, at: Vector2, tint: Color) -> Vector2:
	var look := _looks[actor]
	var seconds := float(_level.ticks - look.pose_since) / Play.TICKS_PER_SECOND
	if actor.part(&"collectible") or actor.part(&"powerUp"):
		at.y += sin(seconds * 3.5) * 1.6
	var stretch := look.stretch.snappedf(0.08) if look.stretch.distance_to(Vector2.ONE) > 0.06 else Vector2.ONE
	if look.pose != &"hidden":
		Sightings.about(actor.cast, actor.name)
		sheet.draw(self, at, sheet.frame(look.pose, seconds), stretch * Vector2(actor.facing, 1), tint)
		Sightings.about("")
	return at


func _draw_extra(extra: Extra, feet: Vector2, facing: int) -> void:
	if extra.picture.is_empty():
		var top := (feet + extra.offset).round()
		draw_rect(Rect2(top, Vector2(1, extra.other_end.y - extra.offset.y)), _bundle.colour("paper"))
		return
	var sheet := _bundle.sprite(extra.picture)
	if extra.way == Vector2.ZERO:
		sheet.draw_centred(self, feet + extra.offset, _frame_of(extra, sheet), Vector2(facing, 1))
	else:
		sheet.draw_turned(self, feet + extra.offset, _frame_of(extra, sheet), extra.way)


func _frame_of(extra: Extra, sheet: SpriteSheet) -> int:
	return sheet.frame(&"idle", float(_level.ticks - extra.since) / Play.TICKS_PER_SECOND)


func _tint(actor: Actor, look: Look) -> Color:
	if look.flash_ticks > 0:
		return SpriteSheet.FLASH
	if actor != _level.hero or _level.count(&"exit-reached") > 0:
		return Color.WHITE
	var health: Health = actor.part(&"health")
	var blinking := health and _level.ticks < health.safe_until and _level.ticks % (BLINK_TICKS * 2) < BLINK_TICKS
	return BLINK_TINT if blinking else Color.WHITE
