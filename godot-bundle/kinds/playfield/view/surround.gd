## The frame of a board, and the shade inside it that the pieces stand out against.
class_name Surround
extends Node2D

const BAR := 8.0
## The frame of each `playfield-` picture, where that is not the first, which is wood.
const MATERIALS: Dictionary[String, int] = {
	"desert": 1,
	"mountain": 1,
	"cave": 1,
	"volcano": 1,
	"castle": 1,
	"graveyard": 1,
	"city": 2,
	"space": 2,
	"sky": 3,
	"sweets": 3
}
const SHADE := 0.84
const THINNEST := 0.4
## The shade thins out over this many bands, above the hero.
const BANDS := 4
const BAND_HEIGHT := 4.0

## The frame goes over the pieces, and this node under them.
var front := Node2D.new()

var _bundle: Bundle
var _area: Rect2
var _shade_to: float


static func material_of(bundle: Bundle) -> int:
	return MATERIALS.get(bundle.game.look.place, 0)


func _init(bundle: Bundle, area: Rect2, shade_to: float) -> void:
	_bundle = bundle
	_area = area
	_shade_to = shade_to
	front.draw.connect(_draw_frame)


func _draw() -> void:
	var ink := _bundle.colour("ink")
	# A strict palette has no colours in between.
	if not _bundle.data.tinted:
		draw_rect(_area, ink)
		return
	var top := _area.position.y
	for band: int in BANDS + 1:
		var bottom := _area.end.y if band == BANDS else _shade_to + band * BAND_HEIGHT
		var shade := lerpf(SHADE, THINNEST, float(band) / BANDS)
		draw_rect(Rect2(_area.position.x, top, _area.size.x, bottom - top), Color(ink, shade))
		top = bottom


func _draw_frame() -> void:
	var stamps := Stamps.new(_bundle)
	var material_index := material_of(_bundle)
	var ink := _bundle.colour("ink")
	var top := _area.position.y - BAR / 2
	front.draw_rect(Rect2(_area.position.x, top - BAR / 2, _area.size.x, BAR).grow(1), ink)
	for x: int in range(int(_area.position.x), int(_area.end.x), Tiles.SIZE):
		stamps.add("playfield-beam", Vector2(minf(x + 8, _area.end.x), top), material_index)
	for x: float in [_area.position.x - BAR / 2, _area.end.x + BAR / 2]:
		front.draw_rect(Rect2(x - BAR / 2, top, BAR, _area.end.y - top).grow(1), ink)
		for y: int in range(int(_area.end.y) - 8, int(top) + 4, -Tiles.SIZE):
			stamps.add("playfield-post", Vector2(x, y), material_index)
		for y: float in [top, _area.end.y - 6]:
			Plate.fill(front, Rect2(x - 8, y - 8, 16, 16), ink)
			stamps.add("playfield-knob", Vector2(x, y), material_index)
	stamps.draw(front)
