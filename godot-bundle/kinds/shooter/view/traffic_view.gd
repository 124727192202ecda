## Draws the members of every wave and the hero's shots, smoothly between ticks.
class_name TrafficView
extends Node2D

const FLASH_TICKS := 3
const FADE_TICKS := 6
const STRUCK := Color(2.2, 2.2, 2.2)
const POISED := Color(1.7, 0.75, 0.75)
const SEEN := Rect2(-24, -24, 528, 318)

var _bundle: Bundle
var _level: Level
var _sortie: Sortie
var _stamps: Stamps
var _figures: Dictionary[String, Figure] = {}
var _behind := 0.0
var _shot := ""
## The maker's own picture for the hero's shots, if there is one.
var _named_shot := ""


func _init(bundle: Bundle, level: Level) -> void:
	_bundle = bundle
	_level = level
	_sortie = Sortie.of(level)
	_stamps = Stamps.new(bundle)
	var blaster: Blaster = level.hero.part(&"blaster")
	_shot = blaster.shot if blaster else ""
	for member: Dictionary in bundle.game.cast:
		if member.id == _shot and member.get("art", {}).get("id", "hero-shot") != "hero-shot":
			_named_shot = member.id


func show_frame(between: float) -> void:
	_behind = 1 - between
	queue_redraw()


func _draw() -> void:
	var seconds := float(_level.ticks) / Play.TICKS_PER_SECOND
	_add_shots(seconds)
	Sightings.about(_shot)
	_stamps.draw(self)
	Sightings.about("")
	# What hurts is drawn last, so that nothing hides it.
	for hostile: bool in [false, true]:
		var shown: Dictionary[String, Figure] = {}
		for wave: Wave in _sortie.active:
			if wave.breed.is_hostile == hostile:
				if not shown.has(wave.member):
					shown[wave.member] = _figure(wave.member)
					shown[wave.member].begin(seconds)
				_add_wave(wave, shown[wave.member], seconds)
		for figure: Figure in shown.values():
			figure.draw(self)
	_stamps.draw(self)


func _figure(member: String) -> Figure:
	if not _figures.has(member):
		_figures[member] = Figure.new(_bundle, member)
	return _figures[member]


func _add_wave(wave: Wave, figure: Figure, seconds: float) -> void:
	var now := _level.ticks
	var hero := _level.hero.centre()
	var stops := wave.manners.stops()
	for index: int in wave.healths.size():
		var at := wave.places[index] - wave.velocities[index] * _behind
		if wave.healths[index] == 0 or now < wave.starts_at[index] or not SEEN.has_point(at):
			continue
		if not wave.breed.is_hostile:
			figure.add(at + Vector2(0, sin(seconds * 3.5 + index) * 1.5), Vector2.RIGHT, index)
			continue
		var way := wave.velocities[index]
		var tint := STRUCK if now - wave.struck_at[index] < FLASH_TICKS else Color.WHITE
		if stops and wave.is_poised(index):
			way = hero - at
			tint = POISED
			at.x += (now >> 1) % 2
		elif stops and way.dot(_sortie.air.forward) > -0.1 and wave.manners.manner != Manners.Manner.DIVER:
			way = -_sortie.air.forward
		figure.add(at, way if way != Vector2.ZERO else -_sortie.air.forward, index, tint)
		if wave.breed.cannon and wave.ticks_to_shot(index) >= 0:
			var glow := _bundle.sprite("muzzle-glow").frame(&"idle", seconds)
			_stamps.add("muzzle-glow", at + at.direction_to(hero) * (wave.breed.radius + 2), glow)


func _add_shots(seconds: float) -> void:
	var shots := _sortie.shots
	var spark := _bundle.sprite("seeker-spark").frame(&"idle", seconds)
	for index: int in shots.places.size():
		if shots.ticks_left[index] == 0:
			continue
		var velocity := shots.velocities[index]
		var at := shots.places[index] - velocity * _behind
		var fade := Color(1, 1, 1, minf(1, (shots.ticks_left[index] + 1.0) / FADE_TICKS))
		if shots.seeks[index]:
			_stamps.add("seeker-spark", at, spark, 1, fade)
		elif _named_shot:
			_stamps.add(_named_shot, at, 0, 1, fade)
		else:
			_stamps.add_turned("blaster-bolt", at, 0, _sortie.air.forward, fade)
