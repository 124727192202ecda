## In the air: the hero fires at a formation that keeps just out of reach, or flies home with friends.
extends Parade

const SPEED := 70.0
const SHOT_SPEED := 190.0
const SHOT_SECONDS := 0.28
const FORMATION := 5

var _scenery: FlightScenery
var _upward: bool
var _figures: Dictionary[String, Figure] = {}


func _init(bundle: Bundle, followers: Array[String]) -> void:
	super(bundle, followers)
	_upward = bundle.data.upward
	_scenery = FlightScenery.new(bundle, 0)
	for layer: Node in [_scenery, _troupe]:
		add_child(layer)


func _show_scenery() -> void:
	_scenery.light_seconds = INF
	_scenery.show_frame(_seconds * SPEED, _seconds, reduced_motion)


## The middle of the hero at a moment.
func _hero_at(seconds: float) -> Vector2:
	if _upward:
		return Vector2(240 + sin(seconds * 0.9) * 70, 204)
	return Vector2(150 + sin(seconds * 0.7) * 10, 170 + sin(seconds * 1.5) * 26)


func _draw_troupe() -> void:
	var ahead := Vector2.UP if _upward else Vector2.RIGHT
	var enemies := _among_followers("enemy")
	var bosses := _among_followers("boss")
	if enemies or bosses:
		_draw_shots(ahead)
	_draw_pickups(ahead)
	for boss: Dictionary in bosses.slice(0, 1):
		_draw_flier(boss, Vector2(420, 160 + sin(_seconds * 1.2) * 8), 0, -1)
	for index: int in FORMATION if enemies else 0:
		var out := index - 2
		var at := Vector2(
			310 + absi(out) * 20 + sin(_seconds * 2 + index) * 4, 166 + out * 24 + sin(_seconds * 1.1) * 8
		)
		if _upward:
			at = Vector2(
				240 + out * 38 + sin(_seconds * 0.7) * 30, 140 - absi(out) * 7 + sin(_seconds * 2.4 + index) * 3
			)
		_draw_flier(enemies[absi(out) % enemies.size()], at, index, -1)
	var friends := _among_followers("friend").slice(0, 3)
	for index: int in friends.size():
		var beside := Vector2(34, 4) if _upward else Vector2(-36, 0)
		_draw_flier(friends[index], _hero_at(_seconds - 0.2 * (index + 1)) + beside * (index + 1), index, 1)
	for hero: Dictionary in _bundle.cast_with_role("hero"):
		_draw_flier(hero, _hero_at(_seconds), 0, 1)


## A `facing` of 1 flies on, and -1 comes the other way.
func _draw_flier(member: Dictionary, middle: Vector2, serial: int, facing: float) -> void:
	if not _figures.has(member.id):
		_figures[member.id] = Figure.new(_bundle, member.id, member.role == "boss")
	var figure := _figures[member.id]
	figure.begin(_seconds, &"idle" if member.role == "pickup" else &"")
	# Upward too, it leans enough to face the other side.
	figure.add(middle, (Vector2(0.02, -1) if _upward else Vector2.RIGHT) * facing, serial)
	figure.draw(_troupe)
	# In play a friend only waits, and so has no mount.
	if member.role == "friend":
		var mount := _bundle.sprite("ride-saucer" if _bundle.game.look.place == "space" else "ride-cloud")
		mount.draw_centred(_troupe, middle + Vector2(0, figure.height / 2 + 1), mount.frame(&"idle", _seconds))


func _draw_shots(ahead: Vector2) -> void:
	if not _bundle.has_sprite("hero-shot"):
		return
	var last := floori(_seconds / SHOT_SECONDS)
	for serial: int in range(last - 3, last + 1):
		var flown := 12 + (_seconds - serial * SHOT_SECONDS) * SHOT_SPEED
		if flown < (62 if _upward else 140):
			_draw_flier(
				{"id": "hero-shot", "role": "fixture"}, _hero_at(serial * SHOT_SECONDS) + ahead * flown, serial, 1
			)


## Each pickup drifts to where the hero will be at its moment, and is gone once that has come.
func _draw_pickups(ahead: Vector2) -> void:
	var first := ceili(_seconds / 0.4)
	for serial: int in range(first, first + (4 if _upward else 14)) if _pickups else []:
		if serial % 10 < 4:
			var at := _hero_at(serial * 0.4) + ahead * (10 + (serial * 0.4 - _seconds) * SPEED)
			_draw_flier(_pickups[serial % _pickups.size()], at, serial, 1)
