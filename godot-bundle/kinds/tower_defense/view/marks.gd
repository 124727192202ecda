## What is drawn on the ground: free plots, the way that the next wave will come, ranges, and the cursor.
class_name DefenceMarks
extends Node2D

## The frames of `defence-badge`.
const BADGES: Array[String] = ["rapid", "long", "splash", "slow", "fast", "armoured", "flying", "swarming", "boss"]
const ARROW_GAP := 26
const RANGE_SHADE := 0.1

var is_still := false

var _bundle: Bundle
var _level: Level
var _defence: Defence
var _planner: Planner


func _init(bundle: Bundle, level: Level) -> void:
	_bundle = bundle
	_level = level
	_defence = level.judge
	_planner = level.hero.part(&"planner")


static func draw_badge(on: CanvasItem, bundle: Bundle, badge: String, at: Vector2) -> void:
	if badge in BADGES:
		bundle.sprite("defence-badge").draw_centred(on, at, BADGES.find(badge))


func _draw() -> void:
	if _defence.is_won():
		return
	_draw_plots()
	_draw_ways()
	_draw_quake()
	var garrison := _defence.garrison
	var middle := DefenceRoads.middle_of(_planner.cursor)
	var own := garrison.design_on(_planner.cursor)
	if own:
		_draw_range(middle, own.reach_at(garrison.ranks[_planner.cursor]), "paper")
	var offer := _planner.offers()[_planner.lit] if _planner.is_open else null
	if offer and offer.act in ["build", "upgrade"]:
		_draw_range(middle, offer.design.reach_at(offer.rank), "accent")
	_draw_cursor(middle, "accent" if own or _defence.roads.is_firm(_planner.cursor) else "muted")


func _draw_plots() -> void:
	var mark := _bundle.sprite("defence-plot")
	var batch := mark.quads()
	var colour := Color(_bundle.colour("ink"), 0.22) if _bundle.data.tinted else _bundle.colour("ink")
	for plot: int in DefenceRoads.PLOTS:
		if _defence.roads.is_firm(plot) and not _defence.garrison.standing[plot]:
			batch.add((DefenceRoads.middle_of(plot) - mark.size / 2).round(), Rect2(Vector2.ZERO, mark.size), colour)
	batch.draw(self)


## Arrows run down the road until the first wave, and along the line of flight while fliers are due or about.
func _draw_ways() -> void:
	var invasion := _defence.invasion
	var roads := _defence.roads
	var due := invasion.plans_of(invasion.wave + int(invasion.has_sent_all()))
	var has_fliers := due.any(func(plan: DefenceRaid) -> bool: return plan.flies)
	var lines := PackedVector2Array()
	for index: int in roads.routes.size():
		if not (has_fliers if index >= roads.road_routes else invasion.wave == 0):
			continue
		var route := roads.routes[index]
		var shift := 0 if is_still else (_level.ticks >> 1) % ARROW_GAP
		for along: int in range(shift + 3, route.size(), ARROW_GAP):
			var tip := route[along].round()
			var back := (route[along - 3] - route[along]).normalized() * 4
			lines.append_array([tip + back + back.orthogonal(), tip, tip, tip + back - back.orthogonal()])
	if lines:
		draw_multiline(Transform2D(0, Vector2.DOWN) * lines, _bundle.colour("ink"), 2)
		draw_multiline(lines, _bundle.colour("paper"), 2)


func _draw_quake() -> void:
	var invasion := _defence.invasion
	var boss := invasion.boss_row()
	if boss < 0 or not invasion.is_quaking(boss):
		return
	var due := 1.0 - float(invasion.quake_at - _defence.steps) / Invasion.QUAKE_WARNING
	var at := invasion.places[boss].round()
	if _bundle.data.tinted:
		draw_circle(at, Invasion.QUAKE_RADIUS * due, OverheadCast.DANGER_FILL)
	draw_arc(at, Invasion.QUAKE_RADIUS * due, 0, TAU, 40, _bundle.colour("ink"), 1)
	_draw_range(at, Invasion.QUAKE_RADIUS, "paper")


func _draw_range(middle: Vector2, radius: float, colour_name: String) -> void:
	if _bundle.data.tinted:
		draw_circle(middle, radius, Color(_bundle.colour(colour_name), RANGE_SHADE))
	draw_arc(middle, radius + 1, 0, TAU, 64, _bundle.colour("ink"), 1)
	draw_arc(middle, radius, 0, TAU, 64, _bundle.colour(colour_name), 1)


func _draw_cursor(middle: Vector2, colour_name: String) -> void:
	var half := 15.0 if is_still or _level.ticks % 50 < 25 else 16.0
	for rim: int in [1, 0]:
		for corner: Vector2 in DefenceRoads.CORNERS:
			var way := corner.sign()
			for arm: Vector2 in [Vector2(7, 2), Vector2(2, 7)]:
				var area := Rect2(middle + way * half, -way * arm).abs().grow(rim)
				draw_rect(area, _bundle.colour("ink" if rim > 0 else colour_name))
