## Draws all that stands on a farm from back to front, so that the farmer walks behind a tree's crown.
class_name FarmThings
extends Node2D

const FRUIT_HEIGHTS: Dictionary[String, int] = {"root": 7, "leafy": 7, "bush": 11, "stalk": 15, "tree": 15}
const TOOLS: Dictionary[StringName, String] = {
	&"till": "hoe", &"sow": "seeds", &"water": "can", &"chop": "axe", &"mine": "pick", &"feed": "hay"
}
const FENCE_SIDES: Array[Vector2i] = [Vector2i.UP, Vector2i.RIGHT, Vector2i.DOWN, Vector2i.LEFT]
const SHAKE_TICKS := 10
const FLIGHT_HEIGHT := 14.0
## A move longer than this is through a door, not a motion to smooth.
const LONGEST_STEP := 24.0
const SEEN_THROUGH := Color(1, 1, 1, 0.6)

var between := 1.0

var _pictures: FarmPictures
var _bundle: Bundle
var _farm: Farm
var _before: Dictionary[Actor, Vector2] = {}
var _now: Dictionary[Actor, Vector2] = {}


func _init(pictures: FarmPictures) -> void:
	_pictures = pictures
	_bundle = pictures.bundle
	_farm = pictures.farm
	tick()


func tick() -> void:
	for actor: Actor in _farm.level.awake + [_farm.level.hero]:
		var last: Vector2 = _now.get(actor, actor.position)
		_before[actor] = last if last.distance_to(actor.position) < LONGEST_STEP else actor.position
		_now[actor] = actor.position


func drawn_at(actor: Actor) -> Vector2:
	return _before[actor].lerp(_now[actor], between) if _now.has(actor) else actor.position


func _draw() -> void:
	var near := _pictures.view.grow_individual(48, 8, 48, 84)
	# Each entry is a depth, a serial that keeps the order steady, and a call.
	var queue: Array[Array] = []
	for actor: Actor in _farm.level.actors:
		if (
			not actor.gone
			and near.has_point(actor.position)
			and _farm.is_indoors(actor.position) == _pictures.is_indoors
		):
			var depth := actor.position.y + (2 if actor.part(&"crop") else 0)
			queue.append([depth + (40 if _is_flying(actor) else 0), queue.size(), _draw_actor.bind(actor)])
	if not _pictures.is_indoors:
		_queue_cells(queue, near)
	queue.sort()
	for entry: Array in queue:
		entry[2].call()
		Sightings.about("")


func _queue_cells(queue: Array[Array], near: Rect2) -> void:
	var field := _farm.field
	for plot: int in field.sown.size():
		var foot := FarmPictures.foot_of(field.plots()[plot])
		if field.sown[plot] and near.has_point(foot):
			queue.append([foot.y - 6, queue.size(), _draw_plant.bind(plot, foot)])
	var posts := _farm.yard.cells_of(Yard.FENCE)
	if _farm.ledger.made.has("fence"):
		posts.append_array(_farm.yard.cells_of(Yard.UNBUILT_FENCE))
	for cell: Vector2i in posts:
		if near.has_point(FarmPictures.foot_of(cell)):
			queue.append([FarmPictures.foot_of(cell).y - 4, queue.size(), _draw_fence.bind(cell)])


func _draw_fence(cell: Vector2i) -> void:
	var joins := 0
	for side: int in FENCE_SIDES.size():
		joins |= int(_farm.yard.tile(cell + FENCE_SIDES[side]) == _farm.yard.tile(cell)) << side
	_pictures.prop("fence").draw(self, FarmPictures.foot_of(cell), joins)


func _draw_plant(plot: int, foot: Vector2) -> void:
	var crop := _farm.crop(_farm.field.sown[plot])
	Sightings.about(crop.actor.cast)
	_pictures.prop("plant-" + crop.form).draw(self, foot, _farm.field.stage(plot))
	if _farm.field.is_ripe(plot):
		var fruit := _bundle.sprite(crop.actor.cast)
		var moment := _pictures.seconds + plot * 0.37
		var at := foot - Vector2(0, FRUIT_HEIGHTS[crop.form] + int(sin(moment * 3) > 0.5))
		fruit.draw_centred(self, at, fruit.frame(&"idle", moment))


func _draw_actor(actor: Actor) -> void:
	var at := drawn_at(actor)
	Sightings.about(actor.cast, actor.name)
	if actor.role == "hero":
		_draw_farmer(actor, at)
	elif actor.part(&"crop"):
		_bundle.sprite(actor.cast).draw_centred(self, at - Vector2(0, 13))
	elif actor.part(&"fish"):
		_draw_fish(actor)
	elif actor.part(&"source"):
		_draw_source(actor, actor.part(&"source"))
	elif actor.part(&"visitor"):
		_draw_figure(_bundle.sprite(actor.cast + "/front"), actor, at)
	elif actor.role != "fixture":
		_draw_figure(_bundle.sprite(actor.cast), actor, at)
	elif _pictures.prop(actor.cast):
		var station: Station = actor.part(&"station")
		var is_open := station and station.offers == "sale" and _farm.level.ticks < station.used_at + 30
		var frame := int(_pictures.seconds * 2) % 2 if actor.part(&"device") else int(is_open)
		_pictures.prop(actor.cast).draw(self, at, frame)


func _draw_source(actor: Actor, source: Source) -> void:
	if source.days_away > 0:
		_pictures.prop("stump").draw(self, actor.position)
		return
	var since := _farm.level.ticks - source.struck_at
	var shake := Vector2((since >> 1) % 2 * 2 - 1 if since < SHAKE_TICKS else 0, 0)
	var hero := _farm.level.hero.position
	var hides_hero := hero.y < actor.position.y - 8 and actor.bounds().has_point(hero - Vector2(0, 8))
	var tint := SEEN_THROUGH if hides_hero and _bundle.data.tinted else Color.WHITE
	var variant := actor.name.hash() % (2 if source.mined else 3)
	_pictures.prop(actor.cast).draw(self, actor.position + shake, variant, Vector2.ONE, tint)


## Only its shadow shows, so that what is caught is a surprise.
func _draw_fish(actor: Actor) -> void:
	var turn := _pictures.seconds * 0.6 + actor.position.x
	var at := actor.position + Vector2(sin(turn) * 6, cos(turn * 0.7) * 2 - 3)
	var sheet := _bundle.sprite(actor.cast)
	var shadow := Color(0, 0, 0.1, 0.28 if _bundle.data.tinted else 1.0)
	sheet.draw(self, at + sheet.anchor - sheet.size / 2, 0, Vector2(signf(cos(turn)), 1), shadow)


func _draw_figure(sheet: SpriteSheet, actor: Actor, at: Vector2) -> void:
	var seconds := float(_farm.level.ticks) / Play.TICKS_PER_SECOND + actor.home().x
	var hand: Farmhand = actor.part(&"farmhand")
	if hand and hand.doing:
		seconds = float(_farm.level.ticks - actor.steering_from + hand.work_ticks) / Play.TICKS_PER_SECOND
	if _bundle.data.tinted:
		for size: Vector2 in [Vector2(10, 4), Vector2(14, 2)]:
			draw_rect(Rect2(at.round() - size / 2, size), Color(0, 0, 0.15, 0.13))
	var lift := Vector2(0, FLIGHT_HEIGHT if _is_flying(actor) else 0.0)
	sheet.draw(self, at - lift, sheet.frame(actor.pose(), seconds), Vector2(actor.facing, 1))


func _draw_farmer(hero: Actor, at: Vector2) -> void:
	var heading: Vector2i = hero.part(&"walk").heading
	var facing: String = {Vector2i.DOWN: "/front", Vector2i.UP: "/back"}.get(heading, "")
	if heading == Vector2i.UP:
		_draw_tool(hero, at, heading)
	_draw_figure(_bundle.sprite(hero.cast + facing), hero, at)
	if heading != Vector2i.UP:
		_draw_tool(hero, at, heading)


func _draw_tool(hero: Actor, at: Vector2, heading: Vector2i) -> void:
	var hand: Farmhand = hero.part(&"farmhand")
	var angler: Angler = hero.part(&"angler")
	var grip := at + Vector2(heading.x * 11 + absi(heading.y) * 6 * hero.facing, -10 + heading.y * 3)
	var sword: Sword = hero.part(&"sword")
	for extra: Extra in sword.extras() if sword else []:
		var slash := _bundle.sprite(extra.picture)
		var frame := slash.frame(&"idle", float(_farm.level.ticks - extra.since) / Play.TICKS_PER_SECOND)
		slash.draw_centred(self, at + Vector2(heading * 16) - Vector2(0, 10), frame, Vector2(hero.facing, 1))
	if angler and angler.is_busy():
		var dip := Vector2(0, 2 * int(angler.is_biting()))
		draw_line(
			(grip + Vector2(hero.facing * 6, -10)).round(), (angler.bobber + dip).round(), _bundle.colour("paper")
		)
		_pictures.prop("bobber").draw_centred(self, angler.bobber + dip, int(angler.is_biting()))
		_pictures.icon("rod").draw_centred(self, grip - Vector2(0, 4), 0, Vector2(hero.facing, 1))
	elif TOOLS.has(hand.doing):
		var is_down := hero.steering_from - _farm.level.ticks < hand.work_ticks * 0.7
		_pictures.icon(TOOLS[hand.doing]).draw_centred(
			self, grip + Vector2(0, 4 if is_down else -5), 0, Vector2(hero.facing, 1)
		)


func _is_flying(actor: Actor) -> bool:
	var pest: Pest = actor.part(&"pest")
	return pest and pest.flies and (pest.mood != "eating" or pest.is_foiled)
