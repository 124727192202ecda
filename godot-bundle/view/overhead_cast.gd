## Draws actors from above: the nearer over the further, on small shadows, and turned the way that they walk.
class_name OverheadCast
extends CastView

const SHADOWED: Array[String] = ["hero", "enemy", "boss", "friend", "pickup"]
const SHADOW_ALPHA := 0.28
const DANGER_SHADE := Color(0.5, 0.0, 0.1, 0.3)
const DANGER_FILL := Color(1.0, 0.15, 0.2, 0.55)
## A walker turns only once it goes clearly more one way than the other, so that a diagonal does not flicker.
const CLEARLY := 1.25

var _sides: Dictionary[Actor, String] = {}
var _shown: Array[Actor] = []
var _extras: Dictionary[Actor, Array] = {}
var _shadows := Node2D.new()


func _init(bundle: Bundle, level: Level) -> void:
	super(bundle, level)
	_shadows.draw.connect(_draw_ground)
	behind.add_child(_shadows)


func show_frame(seen: Rect2) -> void:
	super(seen)
	var near := seen.grow(Tiles.SIZE * 5)
	_shown.assign(
		(_watched() + [_level.hero]).filter(
			func(actor: Actor) -> bool: return not actor.gone and near.has_point(actor.position)
		)
	)
	_shown.sort_custom(_is_behind)
	_extras.clear()
	for actor: Actor in _shown:
		_extras[actor] = []
		for component: Component in actor.components:
			_extras[actor].append_array(component.extras())
	_shadows.queue_redraw()


func _follow(actor: Actor) -> void:
	super(actor)
	if actor.role == "fixture" or actor.role == "pickup":
		return
	var steer := actor.part(&"steer")
	var way: Vector2 = steer.heading if steer else _looks[actor].now - _looks[actor].before
	if not steer and _looks[actor].pose == &"hurt":
		return
	if absf(way.y) > absf(way.x) * CLEARLY:
		_sides[actor] = "/front" if way.y > 0 else "/back"
	elif absf(way.x) > absf(way.y) * (0.9 if steer else CLEARLY):
		_sides[actor] = ""


func _is_behind(one: Actor, other: Actor) -> bool:
	if one.position.y != other.position.y:
		return one.position.y < other.position.y
	return one.get_index() < other.get_index()


func _sheet_of(actor: Actor) -> SpriteSheet:
	var id: String = actor.cast + _sides.get(actor, "")
	return _bundle.sprite(id if _bundle.has_sprite(id) else actor.cast)


func _draw() -> void:
	for actor: Actor in _shown:
		_draw_actor(actor)


func _draw_actor(actor: Actor) -> void:
	var sheet := _sheet_of(actor)
	var at := drawn_at(actor)
	var tint := _tint(actor, _looks[actor])
	if actor.role == "pickup":
		at.y -= 2
	for component: Component in actor.components:
		at.y -= component.lift()
		tint.a *= component.opacity()
	if not sheet.tiled:
		_draw_figure(actor, sheet, at, tint)
	for extra: Extra in _extras[actor]:
		if not extra.on_ground:
			_draw_extra(extra, at, actor.facing)


func _draw_ground() -> void:
	var shade := Color(_bundle.colour("ink"), SHADOW_ALPHA)
	for actor: Actor in _shown:
		var feet := drawn_at(actor).round()
		if actor.role in SHADOWED and _looks[actor].pose != &"hidden":
			_draw_shadow(feet, roundf(clampf(minf(actor.box.x * 0.5 + 1, _sheet_of(actor).size.x * 0.4), 4, 22)), shade)
		for extra: Extra in _extras[actor]:
			if extra.on_ground and extra.picture:
				var sheet := _bundle.sprite(extra.picture)
				sheet.draw_centred(_shadows, feet + extra.offset, _frame_of(extra, sheet))
			elif extra.on_ground:
				_draw_danger(extra, feet)


func _draw_shadow(feet: Vector2, half: float, shade: Color) -> void:
	var rim := 1.0 if half < 12 else 2.0
	_shadows.draw_rect(Rect2(feet.x - half, feet.y - rim, half * 2, rim * 2), shade)
	for top: float in [feet.y - rim * 2, feet.y + rim]:
		_shadows.draw_rect(Rect2(feet.x - half + rim * 2, top, (half - rim * 2) * 2, rim), shade)


## A lane or a ring that fills up as the blow draws near.
func _draw_danger(extra: Extra, feet: Vector2) -> void:
	var from := (feet + extra.offset).round()
	var to := (feet + extra.other_end).round()
	# A dark rim and a bright one, so that it shows on any floor, a red carpet too.
	if from == to:
		_shadows.draw_circle(from, extra.radius, DANGER_SHADE)
		_shadows.draw_circle(from, extra.radius * extra.progress, DANGER_FILL)
		_shadows.draw_arc(from, extra.radius + 1, 0, TAU, 32, _bundle.colour("ink"), 1)
		_shadows.draw_arc(from, extra.radius, 0, TAU, 32, _bundle.colour("paper"), 1)
		return
	var along := from.direction_to(to)
	_shadows.draw_line(from, to, DANGER_SHADE, extra.radius * 2)
	_shadows.draw_line(from, from.lerp(to, extra.progress), DANGER_FILL, extra.radius * 2)
	for rim: int in 2:
		var side := along.orthogonal() * (extra.radius + rim)
		var corners := [from + side, to + side, to + along * (6 + rim), to - side, from - side]
		_shadows.draw_polyline(corners, _bundle.colour("ink" if rim > 0 else "paper"))
