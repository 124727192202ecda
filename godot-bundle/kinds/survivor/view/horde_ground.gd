## What lies under the horde: warnings, the aura, flames, gems, chests and shadows.
class_name HordeGround
extends Node2D

const BOUNCE_TICKS := 16.0
const RICH_HEAP := 8
const RING_DASHES := 24

var _bundle: Bundle
var _level: Level
var _run: HordeRun
var _stamps: Stamps
var _paints: HordePaints
var _seen := Rect2()
var _between := 1.0
var _hero := Vector2.ZERO
var _frames: Dictionary[String, int] = {}


func _init(bundle: Bundle, level: Level) -> void:
	_bundle = bundle
	_level = level
	_run = HordeRun.of(level)
	_stamps = Stamps.new(bundle)
	_paints = HordePaints.new(bundle)


func show_frame(view: Rect2, between: float, hero: Vector2) -> void:
	_seen = view.grow(16)
	_between = between
	_hero = hero
	_frames.clear()
	queue_redraw()


func _draw() -> void:
	_draw_warning()
	if _run.arsenal.weapon("aura") and not _level.hero.gone:
		_draw_aura(_run.arsenal.weapon("aura"))
	_draw_shadows()
	_draw_spoils()
	_draw_flames()


func _frame(picture: String) -> int:
	if not _frames.has(picture):
		_frames[picture] = _bundle.sprite(picture).frame(&"idle", float(_level.ticks) / Play.TICKS_PER_SECOND)
	return _frames[picture]


func _draw_warning() -> void:
	var horde := _run.horde
	var share := 1 - float(horde.comes_at - _run.onslaught.clock) / Horde.WARNING_TICKS
	if horde.coming == "ring":
		draw_arc(_hero, HordeFormations.RING_RADIUS, 0, TAU, 48, Color(_paints.danger, 0.25), 18)
		for dash: int in RING_DASHES:
			var from := TAU * dash / RING_DASHES
			draw_arc(_hero, HordeFormations.RING_RADIUS, from, from + TAU / RING_DASHES * share, 3, _paints.danger, 2)
	elif horde.coming == "stampede" or horde.is_lane_busy():
		var reach := horde.way * HordeFormations.OFFSTAGE * 1.5
		var side := horde.way.orthogonal() * HordeFormations.LANE_HALF_WIDTH
		draw_line(horde.through - reach, horde.through + reach, Color(_paints.danger, 0.22), side.length() * 2)
		for edge: Vector2 in [side, -side]:
			draw_line(horde.through - reach + edge, horde.through + reach + edge, _paints.danger)
		for step: int in range(-7, 7):
			var tip := horde.through + horde.way * (step * 40 + _level.ticks * 2 % 40)
			var tail := tip - horde.way * 9
			draw_polyline([tail + side * 0.45, tip, tail - side * 0.45], _paints.danger, 2)


func _draw_aura(aura: AutoWeapon) -> void:
	var colour := _paints.hot if aura.evolved else _paints.warm
	var pulse := (_level.ticks + _between) / 50.0
	draw_circle(_hero, aura.size, Color(colour, 0.16))
	draw_arc(_hero, aura.size * fmod(pulse, 1), 0, TAU, 32, Color(_paints.warm, 0.45), 1)
	draw_arc(_hero, aura.size, 0, TAU, 40, _paints.warm, 1)
	var rays := PackedVector2Array()
	for ray: int in 16:
		var way := Vector2.from_angle(TAU * ray / 16 + pulse * 0.4)
		rays.append_array([_hero + way * (aura.size - 3), _hero + way * (aura.size + (3 if aura.evolved else 0))])
	draw_multiline(rays, _paints.warm, 2)


func _draw_shadows() -> void:
	var crowd := _level.crowd
	var sheet := _bundle.sprite("horde-shadow")
	var batch := sheet.quads()
	var source := Rect2(Vector2.ZERO, sheet.size)
	var shade := Color(_paints.ink, OverheadCast.SHADOW_ALPHA)
	var drops: Dictionary[String, Vector2] = {}
	for row: int in crowd.size():
		var cast := crowd.casts[row]
		if crowd.chase_speeds[row] > 0 and cast and _seen.has_point(crowd.positions[row]):
			if not drops.has(cast):
				var figure := _bundle.sprite(cast)
				drops[cast] = Vector2(0, figure.anchor.y - figure.size.y / 2 - 1) - sheet.size / 2
			batch.add(
				(crowd.positions[row] - crowd.velocities[row] * (1 - _between) + drops[cast]).round(), source, shade
			)
	batch.draw(self)


func _draw_spoils() -> void:
	var spoils := _run.spoils
	var special := PackedInt32Array()
	for index: int in spoils.lying.size():
		if not _seen.has_point(spoils.places[index]):
			continue
		var thing := spoils.lying[index]
		if thing in HordeSpoils.SPECIAL:
			special.append(index)
			continue
		var along := minf(1, (_level.ticks - spoils.dropped_at[index]) / BOUNCE_TICKS)
		var at := spoils.places[index] - Vector2(0, 36 * along * (1 - along))
		if spoils.heaps[index] >= RICH_HEAP:
			draw_circle(spoils.places[index], 11, Color(_paints.light, 0.22))
			_stamps.add(thing, at + Vector2(-4, 2), _frame(thing))
			_stamps.add(thing, at + Vector2(4, 2), _frame(thing))
		_stamps.add(thing, at - Vector2(0, 2), _frame(thing))
	for index: int in spoils.flying.size():
		_stamps.add(spoils.flying[index], spoils.flying_places[index], _frame(spoils.flying[index]))
	_stamps.draw(self)
	for index: int in special:
		var at := spoils.places[index]
		draw_circle(at, 14, Color(_paints.warm, 0.3))
		draw_arc(at, 12 + _level.ticks % 40 * 0.2, 0, TAU, 20, _paints.light, 1)
		_stamps.add(spoils.lying[index], at + Vector2(0, sin(_level.ticks * 0.1) * 1.6), _frame(spoils.lying[index]))
	_stamps.draw(self)


func _draw_flames() -> void:
	var arsenal := _run.arsenal
	var wisps := arsenal.weapon("wisps")
	for index: int in arsenal.missiles.size() if wisps else 0:
		if arsenal.missiles[index] == "wisps":
			var age := _level.ticks - arsenal.launched_at[index]
			var tint := Color(1, 1, 1, clampf((wisps.burn_ticks() - age) / 24, 0, 1))
			var picture := "horde-inferno" if wisps.evolved else "horde-wisp"
			_stamps.add(picture, arsenal.origins[index] - Vector2(0, 6), floori(age / 6.0) % 4, 1, tint)
	_stamps.draw(self)
