## The cast round a board: the hero, the boss, the enemies on it and beside it, and the heap of what was collected.
class_name Onlookers
extends Node2D

const HEAP_X := 42.0
const HEAP_ROWS := 5
const WAITING_SHOWN := 3
const FLASH_TICKS := 4
const HOP_TICKS := 30
const BAR := Vector2(44, 4)

## How far the moment shown lies between the last two ticks.
var between := 1.0
var reduced_motion := false
## A kind that draws the boss itself says so.
var shows_boss := true

var _bundle: Bundle
var _level: Level
var _board: Playfield
var _heap := PackedStringArray()
var _hero_pose := &"idle"
var _hero_pose_since := 0
var _boss_hurt_at := -60


func _init(bundle: Bundle, level: Level) -> void:
	_bundle = bundle
	_level = level
	_board = level.judge
	# After a save, only the number is known.
	var pickups := Stowed.in_turn(Stowed.with_roles(level, ["pickup"]))
	for index: int in level.count(&"collected") if not pickups.is_empty() else 0:
		_heap.append(pickups[index % pickups.size()])


func heap_top() -> Vector2:
	return _heap_place(mini(_heap.size(), _heap_size() - 1))


func add_to_heap(cast: String) -> void:
	_heap.append(cast)


func flash_boss() -> void:
	_boss_hurt_at = _level.ticks


## Whoever is glad hops.
func hop(is_glad: bool) -> Vector2:
	var along := float(_level.ticks % HOP_TICKS) / HOP_TICKS
	return Vector2(0, -32 * along * (1 - along)) if is_glad and not reduced_motion else Vector2.ZERO


func draw_member(on: CanvasItem, cast: String, feet: Vector2, pose: StringName, facing := 1, since := 0) -> void:
	var sheet := _bundle.sprite(cast)
	var age := _level.ticks - since
	var tint := SpriteSheet.FLASH if pose == &"hurt" and age < FLASH_TICKS else Color.WHITE
	sheet.draw(on, feet, sheet.frame(pose, float(age) / Play.TICKS_PER_SECOND), Vector2(facing, 1), tint)


func draw_actor(on: CanvasItem, actor: Actor, feet: Vector2, pose: StringName, since := 0) -> void:
	Sightings.about(actor.cast, actor.name)
	draw_member(on, actor.cast, feet, pose, actor.facing, since)
	Sightings.about("")


func hero_feet() -> Vector2:
	var hero := _level.hero
	return hero.position - (Vector2.ZERO if hero.gone else hero.velocity * (1 - between)) + hop(_board.is_won())


func _draw() -> void:
	var stamps := Stamps.new(_bundle)
	for index: int in mini(_heap.size(), _heap_size()):
		stamps.add(_heap[index], _heap_place(index))
	stamps.draw(self)
	if _heap.size() > _heap_size():
		_bundle.write(self, "×%d" % _heap.size(), heap_top() + Vector2(12, -8), "accent")
	_draw_enemies()
	if _board.boss and not _board.boss.gone and shows_boss:
		_draw_boss(_board.boss)
	var hero := _level.hero
	var pose := &"hurt" if hero.gone else (&"jump" if _board.is_won() else _pose_of(hero))
	if pose != _hero_pose:
		_hero_pose = pose
		_hero_pose_since = _level.ticks
	draw_actor(self, hero, hero_feet(), pose, _hero_pose_since)


func _pose_of(actor: Actor) -> StringName:
	for component: Component in actor.components:
		if component.pose():
			return component.pose()
	return &"idle"


func _draw_enemies() -> void:
	var intrusion := _board.intrusion
	var waiting := intrusion.waiting().slice(0, WAITING_SHOWN)
	for index: int in waiting.size():
		var x := 432 + (index - (waiting.size() - 1) / 2.0) * 21
		draw_member(self, waiting[index], Vector2(x, _floor_under(432, false)), &"idle", -1, -index * 17)
	for index: int in intrusion.casts.size():
		var cast := intrusion.casts[index]
		var bob := 0.0 if reduced_motion else sin(_level.ticks * 0.08 + index * 2) * 1.5
		var feet := intrusion.places[index] + Vector2(0, _level.crowd_boxes[cast].y / 2 + bob)
		var struck_at := intrusion.struck_at[index]
		var is_hurt := _level.ticks < struck_at + Intrusion.GRACE_TICKS
		_bundle.sprite("ride-cloud").draw_centred(self, feet + Vector2(0, 2))
		draw_member(self, cast, feet, &"hurt" if is_hurt else &"idle", intrusion.ways[index], struck_at)


func _draw_boss(boss: Actor) -> void:
	var is_hurt := _level.ticks < _boss_hurt_at + 16
	if _board.area().has_point(boss.position):
		_bundle.sprite("large-ride-cloud").draw_centred(self, boss.position + Vector2(0, 3))
	draw_actor(self, boss, boss.position, &"hurt" if is_hurt else _pose_of(boss), _boss_hurt_at)
	var health := _board.boss_health()
	if _board.has_boss_fight():
		var bar := Rect2((boss.position - Vector2(BAR.x / 2, _bundle.sprite(boss.cast).anchor.y + 2)).round(), BAR)
		Plate.gauge(self, _bundle, bar, float(health.left()) / health.points)


func _heap_size() -> int:
	return (HEAP_ROWS * (HEAP_ROWS + 1)) >> 1


func _heap_place(index: int) -> Vector2:
	var row := 0
	while index >= HEAP_ROWS - row:
		index -= HEAP_ROWS - row
		row += 1
	return Vector2(HEAP_X + (index - (HEAP_ROWS - row - 1) / 2.0) * 13, _floor_under(HEAP_X, true) - 7 - row * 10)


## The top of the ledge at `x`, or of the ground if it must be `firm`.
func _floor_under(x: float, firm: bool) -> float:
	for row: int in _level.grid.height:
		if _level.grid.is_solid(Tiles.cell(x), row) if firm else _level.grid.is_floor(Tiles.cell(x), row):
			return row * Tiles.SIZE
	return _board.area().end.y
