## Shows a farm from above: the land, all that stands on it, and the light of the hour.
extends Stage

const ROOM := Vector2(160, 128)
## The farmer is shown a little above the middle, clear of the hotbar, but well below a title.
const LOOK_DOWN := 6.0
const LOOK_DOWN_UNDER_TITLE := -74.0
const GLINTS := 60

var pictures: FarmPictures

var _play: Play
var _farm: Farm
var _world := Node2D.new()
var _land := Node2D.new()
## Stands in for the pictures of the land and the room, if the level is a scene.
var _scenery: Node2D
var _things: FarmThings
var _sky: FarmSky
var _marks: FarmMarks
var _juice: FarmJuice
var _room := Rect2()
var _glints := PackedVector2Array()


func _init(bundle: Bundle, play: Play, sounds: Sounds) -> void:
	_bundle = bundle
	_play = play
	_farm = Farm.of(play.level)
	pictures = FarmPictures.new(bundle, _farm)
	_things = FarmThings.new(pictures)
	_sky = FarmSky.new(pictures)
	_marks = FarmMarks.new(pictures)
	_juice = FarmJuice.new(pictures, sounds)
	for layer: Node in [_land, _sky.pools, _things, _sky, _juice, _marks]:
		_world.add_child(layer)
	add_child(_world)
	_scenery = bundle.scenery(play.level_index)
	if _scenery:
		_scenery.show_behind_parent = true
		_land.add_child(_scenery)
	var floor_cells := _farm.yard.cells_of(Yard.FLOOR)
	_room = Rect2(Vector2((floor_cells[0] - Vector2i(1, 3)) * Tiles.SIZE), ROOM)
	_scatter_glints()
	_land.draw.connect(_draw_land)
	play.happened.connect(_juice.answer)


## A season that the maker picks shows at once, however many have gone by, and the year turns on from there.
func remember(memory: Dictionary) -> void:
	var picked: String = _bundle.game.look.season
	if memory.get("season") != picked or memory.get("since", INF) > _farm.calendar.season:
		memory.merge({"season": picked, "since": _farm.calendar.season}, true)
	pictures.seasons_before = int(memory.since)


func season() -> String:
	return pictures.season().name


func tick() -> void:
	_things.tick()
	_juice.tick()


func show_frame(between: float) -> void:
	_things.between = between
	var hero := _things.drawn_at(_farm.level.hero).round()
	pictures.is_indoors = _farm.is_indoors(hero)
	pictures.seconds = 0.0 if reduced_motion else (_farm.level.ticks + between) / Play.TICKS_PER_SECOND
	var land := Vector2(_farm.yard.size.x, _farm.yard.land_rows) * Tiles.SIZE
	var look := Vector2(0, LOOK_DOWN if hinting else LOOK_DOWN_UNDER_TITLE)
	corner = (hero - Bundle.VIEW / 2 + look).clamp(Vector2.ZERO, land - Bundle.VIEW)
	if pictures.is_indoors:
		corner = _room.get_center() - Bundle.VIEW / 2
	pictures.view = Rect2(corner, Bundle.VIEW)
	_world.position = -corner
	_land.modulate = _sky.light()
	_things.modulate = _land.modulate.lerp(Color.WHITE, 0.3)
	_marks.visible = hinting and _play.phase == "playing"
	_marks.show_frame(hero)
	_sky.show_frame(hero, reduced_motion)
	_land.queue_redraw()
	_things.queue_redraw()


func _draw_land() -> void:
	var view := pictures.view
	if pictures.is_indoors:
		_draw_room(view)
		return
	var land := _bundle.texture(pictures.season().land)
	if _scenery:
		_scenery.show_ground_from(land)
	else:
		_land.draw_texture_rect_region(land, view, view)
	_draw_glints(view)
	var field := _farm.field
	var soil := pictures.prop("soil")
	var quads := soil.quads()
	for plot: int in field.tilled.size():
		if field.tilled[plot]:
			soil.add_to(quads, FarmPictures.foot_of(field.plots()[plot]), field.wet[plot])
	quads.draw(_land)


func _draw_room(view: Rect2) -> void:
	if _scenery:
		# A frame wide enough to hide all but the room.
		_land.draw_rect(_room.grow(view.size.x / 2), _bundle.colour("ink"), false, view.size.x)
	else:
		_land.draw_rect(view, _bundle.colour("ink"))
		pictures.prop("room").draw(_land, Vector2(_room.get_center().x, _room.end.y))


## On open water, clear of the cliff that lies in the cell below land.
func _scatter_glints() -> void:
	var yard := _farm.yard
	var scatter := RandomNumberGenerator.new()
	scatter.seed = 3
	var open := yard.cells_of(Tiles.WATER).filter(
		func(cell: Vector2i) -> bool: return yard.tile(cell + Vector2i.UP) == Tiles.WATER
	)
	for cell: Vector2i in open:
		if scatter.randf() * open.size() < GLINTS:
			_glints.append(Vector2(cell * Tiles.SIZE + Vector2i(scatter.randi_range(5, 9), scatter.randi_range(1, 8))))


func _draw_glints(view: Rect2) -> void:
	for index: int in _glints.size():
		var reach := roundf(sin(pictures.seconds * 1.4 + index * 2.4) * 4 - 1.5)
		if reach > 0 and view.has_point(_glints[index]):
			_land.draw_rect(Rect2(_glints[index] - Vector2(reach, 0), Vector2(reach * 2, 1)), _bundle.colour("paper"))
