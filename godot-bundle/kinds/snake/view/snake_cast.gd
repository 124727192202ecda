## Draws a snake's field: its faint squares, its food and enemies, and the snake itself.
class_name SnakeCast
extends GridCast

const SQUARE_ALPHA := 0.07
## In pixels: the mouth opens for food that is nearer than this.
const MOUTH_WATERS := 30.0

var tail: LiveTail

var _feast: Feast
var _squares: ImageTexture


func _init(bundle: Bundle, level: Level) -> void:
	_feast = level.judge
	tail = LiveTail.new(bundle, _feast.pilot)
	super(bundle, level)
	if bundle.data.tinted:
		_squares = _chequer()
		behind.draw.connect(_draw_squares)


func tick() -> void:
	super()
	tail.tick()


func _draw_actor(actor: Actor) -> void:
	if actor == _level.hero:
		_draw_hero(actor)
		return
	if actor.role == "hazard":
		_bundle.sprite("hazard-mark").draw_centred(self, drawn_at(actor) - Vector2(0, 2))
	var morsel: Morsel = actor.part(&"morsel")
	if morsel:
		var hop := absf(sin(morsel.along * PI / 8)) * 3 if morsel.is_moving else sin(_seconds() * 4 + morsel.cell) + 1
		_draw_figure(actor, _sheet_of(actor), drawn_at(actor) - Vector2(0, 0.0 if reduced_motion else hop), Color.WHITE)
		return
	super(actor)
	var prowler: Prowler = actor.part(&"prowler")
	if prowler:
		var heading := GridBoard.WAYS[prowler.way]
		_bundle.sprite("heading-mark").draw_turned(self, drawn_at(actor) - Vector2(0, 8) + heading * 15, 0, heading)


func _draw_hero(hero: Actor) -> void:
	var tint := _tint(hero, _looks[hero])
	var is_hungry := _feast.served.any(func(meal: Morsel) -> bool: return meal.is_touching_hero(MOUTH_WATERS))
	Sightings.about(hero.cast, hero.name)
	tail.follow(between)
	tail.draw(self, tint)
	var has_own_head := tail.draw_head(self, tint, is_hungry)
	Sightings.about("")
	if not has_own_head:
		_bundle.sprite("hero-halo").draw(self, drawn_at(hero) + Vector2(0, 4))
		_draw_figure(hero, _sheet_of(hero), drawn_at(hero), tint)
	for extra: Extra in _extras[hero]:
		_draw_extra(extra, drawn_at(hero) - Vector2(0, 2), hero.facing)


## One pixel a cell, so that it is one draw call.
func _chequer() -> ImageTexture:
	var board := _feast.board
	var image := Image.create_empty(board.width, _level.grid.height, false, Image.FORMAT_RGBA8)
	for cell: int in board.size:
		var place := Vector2i(board.feet(cell) / Tiles.SIZE)
		if board.from_start[cell] < GridBoard.FAR and (place.x + place.y) & 1 == 1:
			image.set_pixelv(place, Color(_bundle.colour("ink"), SQUARE_ALPHA))
	return ImageTexture.create_from_image(image)


func _draw_squares() -> void:
	behind.draw_texture_rect(_squares, Rect2(Vector2.ZERO, _level.grid.size()), false)
