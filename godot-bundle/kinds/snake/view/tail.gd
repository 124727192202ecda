## Draws a tail along a path, from whichever pictures `assets-gen/tails` gave the hero.
class_name Tail
extends RefCounted

const SORTS: Array[String] = ["tube", "stretch", "beads", "carriages", "young"]
const SIDES: Array[String] = ["", "/front", "", "/back"]
## In pixels along the tail.
const DISC_GAP := 3.0
const BEAD_GAP := 9.0
const TAPER := 10.0
const DISCS_A_MARKING := 4
## A tube has four frames for each width: outline, shade, body and marking.
const PASSES := 4
const THINNEST := 3

## In pixels.
var length := 0.0
var seconds := 0.0
var is_walking := false
## The way that the head looks, and the side that it last looked to.
var way := 0
var facing := 1
## How far down the tail each meal is.
var lumps: Array[float] = []

var _bundle: Bundle
var _hero: String
var _sort: String
var _sheet: SpriteSheet


func _init(bundle: Bundle) -> void:
	_bundle = bundle
	_hero = bundle.cast_with_role("hero")[0].id
	_sort = SORTS[SORTS.find_custom(func(sort: String) -> bool: return bundle.has_sprite("hero@" + sort))]
	_sheet = bundle.sprite("hero@" + _sort)


func draw(on: CanvasItem, tint := Color.WHITE) -> void:
	if _sort == "tube" or _sort == "stretch":
		_draw_tube(on, tint)
		return
	var gap := BEAD_GAP if _sort == "beads" else float(Tiles.SIZE)
	var places: Array[Vector4] = []
	for index: int in range(ceili(length / gap), 0, -1):
		var spot := _spot(minf(index * gap, length))
		places.append(Vector4(spot.x, spot.y - _swell(index * gap) * 3, spot.z, index))
	if _sort != "beads":
		places.sort_custom(func(one: Vector4, other: Vector4) -> bool: return one.y < other.y)
	for place: Vector4 in places:
		_draw_link(on, Vector2(place.x, place.y), int(place.z), int(place.w), tint)


## Returns false if the hero's own picture is the head.
func draw_head(on: CanvasItem, tint: Color, is_hungry: bool) -> bool:
	var spot := _spot(0)
	if _sort == "stretch":
		_draw_half(on, Vector3(spot.x, spot.y, way), true, tint)
	elif _bundle.has_sprite("hero@head"):
		var mood := 2 if is_hungry else int(fmod(seconds, 1.6) < 0.35)
		_bundle.sprite("hero@head").draw_turned(on, Vector2(spot.x, spot.y), mood, GridBoard.WAYS[way], tint)
	return _sort == "stretch" or _bundle.has_sprite("hero@head")


## The middle of the tail this far behind the head, with the way that it runs there as `z`.
func _spot(_behind: float) -> Vector3:
	return Vector3.ZERO


## From 0 to 1, how much a meal swells the tail there.
func _swell(behind: float) -> float:
	var most := 0.0
	for lump: float in lumps:
		most = maxf(most, 1 - absf(lump - behind) / 12)
	return most


func _draw_tube(on: CanvasItem, tint: Color) -> void:
	var points := PackedVector2Array()
	for index: int in ceili(length / DISC_GAP) + 1:
		var spot := _spot(minf(index * DISC_GAP, length))
		points.append(Vector2(spot.x, spot.y))
	var passes: Array[Quads] = [_sheet.quads(), _sheet.quads(), _sheet.quads(), _sheet.quads()]
	var is_plain := _sort == "stretch"
	for index: int in points.size():
		var behind := index * DISC_GAP
		var width := 2 if is_plain else clampi(THINNEST - int((length - behind) / TAPER), 1, THINNEST)
		width -= int(_swell(behind) > 0.4)
		var corner := _rounded(points, index).round() - _sheet.anchor
		for layer: int in PASSES if is_plain or index % DISCS_A_MARKING == 0 else PASSES - 1:
			passes[layer].add(corner, Rect2(Vector2((width * PASSES + layer) * _sheet.size.x, 0), _sheet.size), tint)
	passes[0].draw(on)
	if is_plain:
		_draw_half(on, _spot(length), false, tint)
	for batch: Quads in passes.slice(1):
		batch.draw(on)


## Takes the edge off corners, but not across a portal.
func _rounded(points: PackedVector2Array, index: int) -> Vector2:
	if index < 2 or index + 2 >= points.size() or points[index - 2].distance_to(points[index + 2]) > DISC_GAP * 5:
		return points[index]
	return (points[index - 2] + points[index] + points[index + 2]) / 3


func _draw_link(on: CanvasItem, middle: Vector2, runs: int, index: int, tint: Color) -> void:
	if _sort == "beads":
		var stride := (int(seconds * 8) * int(is_walking) + index) & 1
		_sheet.draw(on, middle - Vector2(0, stride), (index & 1) * 2 + stride, Vector2.ONE, tint)
	elif _sort == "carriages":
		_sheet.draw(on, middle, (runs & 1) * 2 + (index & 1), Vector2.ONE, tint)
	else:
		var id := "hero@young" + SIDES[runs]
		var sheet := _bundle.sprite(id) if _bundle.has_sprite(id) else _sheet
		var frame := sheet.frame(_pose(), seconds + index * 0.13)
		sheet.draw(on, middle + Vector2(0, 7), frame, Vector2(-1 if runs == 2 else 1, 1), tint)


## The front or the back of a long animal, cut from its picture.
func _draw_half(on: CanvasItem, spot: Vector3, is_front: bool, tint: Color) -> void:
	var sheet := _bundle.sprite(_hero)
	var side := 1 - int(spot.z) if int(spot.z) & 1 == 0 else facing if is_front else 1
	var part := Rect2(0, 0, sheet.anchor.x, sheet.size.y)
	if is_front:
		part = Rect2(sheet.anchor.x, 0, sheet.size.x - sheet.anchor.x, sheet.size.y)
	sheet.draw_part(on, Vector2(spot.x, spot.y + 8), sheet.frame(_pose(), seconds), part, side, tint)


func _pose() -> StringName:
	return &"run" if is_walking else &"idle"
