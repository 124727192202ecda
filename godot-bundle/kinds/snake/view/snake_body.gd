## Draws a tail along the way that its head has come, from whichever pictures `assets-gen/tails` gave the hero.
class_name SnakeBody
extends RefCounted

const SORTS: Array[String] = ["tube", "stretch", "beads", "carriages", "young"]
const SIDES: Array[String] = ["", "/front", "", "/back"]
## From the feet in a cell to its middle.
const MIDDLE := Vector2(0, -4)
## In pixels along the tail. Each divides a cell.
const DISC_GAP := 2.0
const BEAD_GAP := 8.0
const TAPER := 9.0
## A tube has four frames for each width: outline, shade, body and marking.
const PASSES := 4
const THINNEST := 3
## Pixels a tick at which a meal goes down.
const SWALLOWING := 3.0

var _bundle: Bundle
var _snake: Serpent
var _board: GridBoard
var _sort := "young"
var _sheet: SpriteSheet
## How far the head had gone in all, in pixels, at the last two ticks.
var _gone := Vector2.ZERO
## How far down the tail each meal is.
var _lumps: Array[float] = []


func _init(bundle: Bundle, snake: Serpent) -> void:
	_bundle = bundle
	_snake = snake
	_board = GridBoard.of(snake.level)
	_sort = SORTS[SORTS.find_custom(func(sort: String) -> bool: return bundle.has_sprite("hero@" + sort))]
	_sheet = bundle.sprite("hero@" + _sort)


func swallow() -> void:
	_lumps.append(0.0)


func tick() -> void:
	var now := _snake.steps * Tiles.SIZE + _snake.along
	_gone = Vector2(_gone.y if absf(now - _gone.y) < Tiles.SIZE / 2.0 else now, now)
	_lumps.assign(_lumps.map(func(lump: float) -> float: return lump + SWALLOWING))
	_lumps = _lumps.filter(func(lump: float) -> bool: return lump < _length())


func draw_tail(on: CanvasItem, between: float, tint: Color) -> void:
	var lag := _lag(between)
	if _sort == "tube" or _sort == "stretch":
		_draw_tube(on, lag, tint)
		return
	var gap := BEAD_GAP if _sort == "beads" else float(Tiles.SIZE)
	var places: Array[Vector4] = []
	for index: int in range(ceili(_length() / gap), 0, -1):
		var spot := _spot(minf(index * gap, _length()) + lag)
		places.append(Vector4(spot.x, spot.y - _swell(index * gap) * 3, spot.z, index))
	if _sort != "beads":
		places.sort_custom(func(one: Vector4, other: Vector4) -> bool: return one.y < other.y)
	for place: Vector4 in places:
		_draw_link(on, Vector2(place.x, place.y), int(place.z), int(place.w), tint)


## Returns false if the hero's own picture is the head.
func draw_head(on: CanvasItem, between: float, tint: Color, is_hungry: bool) -> bool:
	var spot := _spot(_lag(between))
	if _sort == "stretch":
		_draw_half(on, Vector3(spot.x, spot.y, _snake.way), true, tint)
	elif _bundle.has_sprite("hero@head"):
		var mood := 2 if is_hungry else int(_snake.level.ticks % 100 < 22)
		_bundle.sprite("hero@head").draw_turned(on, Vector2(spot.x, spot.y), mood, GridBoard.WAYS[_snake.way], tint)
	return _sort == "stretch" or _bundle.has_sprite("hero@head")


func _lag(between: float) -> float:
	return maxf(0, _gone.y - _gone.x) * (1 - between)


func _length() -> float:
	return _snake.trail.size() * Tiles.SIZE + (_snake.along if _snake.is_growing else 0.0)


## The middle of the tail this far behind the head, with the way that it runs there as `z`.
func _spot(behind: float) -> Vector3:
	var step := _snake.cell * 4 + _snake.way
	var along := _snake.along - behind
	if along < 0 and _snake.trail:
		var index := mini(ceili(-along / Tiles.SIZE), _snake.trail.size())
		step = _snake.trail[index - 1]
		along += index * Tiles.SIZE
	var at := _board.feet(step >> 2) + GridBoard.WAYS[step & 3] * along + MIDDLE
	return Vector3(at.x, at.y, step & 3)


## From 0 to 1, how much a meal swells the tail there.
func _swell(behind: float) -> float:
	var most := 0.0
	for lump: float in _lumps:
		most = maxf(most, 1 - absf(lump - behind) / 12)
	return most


func _draw_tube(on: CanvasItem, lag: float, tint: Color) -> void:
	var length := _length()
	var passes: Array[Quads] = [_sheet.quads(), _sheet.quads(), _sheet.quads(), _sheet.quads()]
	var gap := DISC_GAP * (2 if length > Tiles.SIZE * 30 else 1)
	for index: int in range(ceili(length / gap), -1, -1):
		var behind := minf(index * gap, length)
		var spot := _spot(behind + lag)
		var width := 1 if _sort == "stretch" else clampi(THINNEST + 1 - int((length - behind) / TAPER), 1, THINNEST + 1)
		width -= int(_swell(behind) > 0.4)
		var is_marked := _sort == "stretch" or int(behind) % 12 == 0
		var corner := Vector2(spot.x, spot.y).round() - _sheet.anchor
		for layer: int in PASSES if is_marked else PASSES - 1:
			passes[layer].add(corner, Rect2(Vector2((width * PASSES + layer) * _sheet.size.x, 0), _sheet.size), tint)
	passes[0].draw(on)
	if _sort == "stretch":
		_draw_half(on, _spot(length + lag), false, tint)
	for batch: Quads in passes.slice(1):
		batch.draw(on)


func _draw_link(on: CanvasItem, middle: Vector2, way: int, index: int, tint: Color) -> void:
	if _sort == "beads":
		var stride := (int(_gone.y / 6) + index) & 1
		_sheet.draw(on, middle - Vector2(0, stride), (index & 1) * 2 + stride, Vector2.ONE, tint)
	elif _sort == "carriages":
		_sheet.draw(on, middle, (way & 1) * 2 + (index & 1), Vector2.ONE, tint)
	else:
		var id := "hero@young" + SIDES[way]
		var sheet := _bundle.sprite(id) if _bundle.has_sprite(id) else _sheet
		var frame := sheet.frame(_pose(), _seconds() + index * 0.13)
		sheet.draw(on, middle + Vector2(0, 7), frame, Vector2(-1 if way == 2 else 1, 1), tint)


## The front or the back of a long animal, cut from its picture.
func _draw_half(on: CanvasItem, spot: Vector3, is_front: bool, tint: Color) -> void:
	var sheet := _bundle.sprite(_snake.actor.cast)
	var facing := 1 - int(spot.z) if int(spot.z) & 1 == 0 else _snake.actor.facing
	var part := Rect2(sheet.anchor.x, 0, sheet.size.x - sheet.anchor.x, sheet.size.y)
	if not is_front:
		part = Rect2(0, 0, sheet.anchor.x, sheet.size.y)
	sheet.draw_part(on, Vector2(spot.x, spot.y + 8), sheet.frame(_pose(), _seconds()), part, facing, tint)


func _pose() -> StringName:
	return &"run" if _snake.pose() else &"idle"


func _seconds() -> float:
	return float(_snake.level.ticks) / Play.TICKS_PER_SECOND
