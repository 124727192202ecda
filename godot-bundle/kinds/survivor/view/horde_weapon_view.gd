## Draws what the hero's weapons have in the air, and their slashes, blasts and bolts.
class_name HordeWeaponView
extends Node2D

const LIVES: Dictionary[String, int] = {"gun": 4, "blade": 11, "bomb": 16, "lightning": 11, "frost": 20}
const LOB := 34.0
const SLASH_HALF_ANGLE := 1.35
const SLASH_POINTS := 10
const EMBERS := 10
const BOLT_STEP := 16.0

var _level: Level
var _arsenal: Arsenal
var _stamps: Stamps
var _paints: HordePaints
var _flashes: Array[Flash] = []
var _now := 0.0
var _hero := Vector2.ZERO
var _is_calm := false


class Flash:
	extends RefCounted
	var weapon: String
	var at: Vector2
	var way: Vector2
	var size: float
	var began: int


func _init(bundle: Bundle, level: Level) -> void:
	_level = level
	_arsenal = HordeRun.of(level).arsenal
	_stamps = Stamps.new(bundle)
	_paints = HordePaints.new(bundle)
	HordeRun.of(level).flashed.connect(_on_flashed)


func tick() -> void:
	while _flashes and _level.ticks - _flashes[0].began > LIVES[_flashes[0].weapon]:
		_flashes.pop_front()


func show_frame(between: float, hero: Vector2, reduced_motion: bool) -> void:
	_now = _level.ticks - 1 + between
	_hero = hero
	_is_calm = reduced_motion
	visible = not _level.hero.gone
	queue_redraw()


func _on_flashed(weapon: String, at: Vector2, way: Vector2, size: float) -> void:
	var flash := Flash.new()
	flash.weapon = weapon
	flash.at = at
	flash.way = way
	flash.size = size
	flash.began = _level.ticks
	_flashes.append(flash)


func _draw() -> void:
	for flash: Flash in _flashes:
		var along := maxf(0, _now + 1 - flash.began) / LIVES[flash.weapon]
		if along < 1:
			_draw_flash(flash, along)
	var moons := _arsenal.weapon("moons")
	if moons:
		for offset: Vector2 in moons.offsets(_level.ticks):
			_stamps.add("horde-comet" if moons.evolved else "horde-moon", _hero + offset, (_level.ticks >> 2) % 4)
	for index: int in _arsenal.missiles.size():
		_add_missile(index, maxf(0, _now - _arsenal.launched_at[index]))
	_stamps.draw(self)


func _add_missile(index: int, age: float) -> void:
	var weapon := _arsenal.weapon(_arsenal.missiles[index])
	if weapon and weapon.id == "bomb":
		var along: float = age / weapon.FLIGHT_TICKS
		var at := _arsenal.origins[index].lerp(_arsenal.aims[index], along)
		_stamps.add("thrown-bomb", at - Vector2(0, LOB * 4 * along * (1 - along)), int(age / 5) % 3)
	elif weapon and weapon.id == "boomerang":
		# Quarter turns keep its pixels square.
		var way := Compass.way(int(age / 3) * (Compass.STEPS >> 2)).round()
		_stamps.add_turned("boomerang", weapon.place(index, age), 0, way)


func _draw_flash(flash: Flash, along: float) -> void:
	match flash.weapon:
		"gun":
			draw_circle((_hero + flash.way * 11).round(), 3.5 * (1 - along) + 1, _paints.light)
		"blade":
			_draw_slash(flash, along)
		"bomb":
			_draw_blast(flash, along)
		"lightning":
			_draw_bolt(flash, along)
		"frost":
			var radius := flash.size * sqrt(along)
			draw_circle(flash.at, radius, Color(_paints.cool, 0.25 * (1 - along)))
			draw_arc(flash.at, radius, 0, TAU, 32, Color(_paints.light, 1 - along * along), 1)


## A crescent whose head sweeps round first, and whose tail then catches up.
func _draw_slash(flash: Flash, along: float) -> void:
	var blade := _arsenal.weapon("blade")
	var start := flash.way.angle() - SLASH_HALF_ANGLE
	var head := start + SLASH_HALF_ANGLE * 2 * minf(1, 0.3 + along * 2.4)
	var tail := start + SLASH_HALF_ANGLE * 2 * maxf(0, along * 1.5 - 0.6)
	var colours: Array[Color] = [_paints.warm if blade and blade.evolved else _paints.cool, _paints.light]
	for layer: int in colours.size():
		var outer := PackedVector2Array()
		var inner := PackedVector2Array()
		for point: int in SLASH_POINTS + 1:
			var share := float(point) / SLASH_POINTS
			var way := Vector2.from_angle(lerpf(tail, head, share))
			var thickness := 1 + sin(PI * share * share) * (13 - layer * 7) * (1 - along * 0.6)
			outer.append(_hero + way * flash.size)
			inner.append(_hero + way * (flash.size - thickness))
		inner.reverse()
		draw_colored_polygon(outer + inner, colours[layer])


## A ball of fire for a moment, and then only embers, since a dozen may go off at once.
func _draw_blast(flash: Flash, along: float) -> void:
	if along < 0.25:
		var radius := flash.size * (0.55 + along * 1.6)
		draw_circle(flash.at, radius, Color(_paints.hot, 0.3 if _is_calm else 0.6))
		draw_circle(flash.at, radius * 0.68, Color(_paints.warm, 0.3 if _is_calm else 0.9))
		draw_circle(flash.at, radius * 0.36, _paints.light)
		return
	var embers := PackedVector2Array()
	for ember: int in EMBERS:
		var way := Vector2.from_angle(TAU * ember / EMBERS + flash.at.x) * flash.size * (1.0 - ember % 2 * 0.25)
		embers.append_array([flash.at + way * (0.45 + along * 0.65), flash.at + way * (0.85 + along * 0.25)])
	draw_multiline(embers, _paints.hot, 3)
	draw_multiline(embers, _paints.warm, 1)


func _draw_bolt(flash: Flash, along: float) -> void:
	var points := PackedVector2Array([flash.at])
	var steps := maxi(2, int(flash.way.length() / BOLT_STEP))
	var side := flash.way.normalized().orthogonal()
	for step: int in range(1, steps + 1):
		var kink := sin(step * 2.4 + flash.at.x) * 8 if step < steps else 0.0
		points.append(flash.at + flash.way * step / steps + side * kink)
	draw_circle(flash.at, flash.size, Color(_paints.warm, 0.6 * (1 - along)))
	draw_polyline(points, _paints.warm, 1 + 4 * (1 - along))
	draw_polyline(points, _paints.light, 1 + 1.5 * (1 - along))
