## Behind the title, towers beat back an endless column short of what they defend. Behind the ending, they cheer.
extends Parade

const ROAD_Y := 200.0
const KEEP := Vector2(436, 206)
## The feet of the towers' stands, on either side of the road.
const POSTS: Array[Vector2] = [Vector2(262, 174), Vector2(206, 236), Vector2(310, 174), Vector2(336, 236)]
const HERO := Vector2(396, 176)
const BOSS := Vector2(30, 204)
## The column sets out from the boss and falls here, one every `BEAT` seconds.
const FRONT := 318.0
const GAP := 36.0
const BEAT := 0.9

var _weather: Array[Weather]
var _towers: Array
var _enemies: Array
var _is_ending: bool


func _init(bundle: Bundle, followers: Array[String]) -> void:
	super(bundle, followers)
	_towers = bundle.cast_with_role("tower")
	_enemies = _among_followers("enemy")
	_is_ending = "friend" in followers
	var ground := OverheadGround.new(bundle, OverheadGround.TITLE, true)
	ground.scroll_to(Vector2(320, 0))
	_weather = Weather.layers(bundle, bundle.data.weather)
	for layer: Node in [ground, _weather[0], _troupe, _weather[1]]:
		add_child(layer)
	_show_scenery()


func _show_scenery() -> void:
	for weather: Weather in _weather:
		weather.look_from(Vector2.ZERO, _seconds)


func _draw_troupe() -> void:
	for post: int in range(0, POSTS.size(), 2):
		_draw_tower(post)
	for hero: Dictionary in _bundle.cast_with_role("hero"):
		var feet := HERO + Vector2(0, sin(_seconds * 2.5) * 2)
		_draw_member(hero, feet, &"idle", 0, -1)
		_bundle.sprite("ride-cloud").draw_centred(_troupe, feet + Vector2(0, 2))
	_bundle.sprite("keep").draw(_troupe, KEEP)
	for friend: Dictionary in _bundle.cast_with_role("friend"):
		_draw_member(friend, KEEP - Vector2(0, 11 + _cheer(0)), &"idle")
	_draw_column()
	for boss: Dictionary in _among_followers("boss"):
		_draw_member(boss, BOSS, &"idle")
	for post: int in range(1, POSTS.size(), 2):
		_draw_tower(post)


func _cheer(phase: float) -> float:
	return absf(sin(_seconds * 5 + phase)) * 6 if _is_ending else 0.0


func _draw_column() -> void:
	var beats := _seconds / BEAT
	for place: int in range(8, 0, -1) if _enemies else []:
		var serial := floori(beats) + place
		var feet := Vector2(FRONT - (place - fposmod(beats, 1)) * GAP, ROAD_Y - 2 + serial * 7 % 9 - 4)
		_draw_member(_enemies[serial % _enemies.size()], feet, &"run", serial * 0.3)
	var puff := floori(fposmod(beats, 1) * 12)
	if _enemies and puff < 5:
		_bundle.sprite("horde-puff").draw_centred(_troupe, Vector2(FRONT, ROAD_Y - 12), puff)


func _draw_tower(post: int) -> void:
	var tower: Dictionary = _towers[post % _towers.size()]
	var job: String = tower.components.tower.job
	var rank := (post + 1) % DefenceFigures.STAND_HEIGHTS.size()
	var feet := POSTS[post] - Vector2(0, DefenceFigures.STAND_HEIGHTS[rank] + 1 + _cheer(post))
	var flown := fposmod(_seconds / BEAT + post * 0.25, 1) * 2.5
	var target := Vector2(minf(POSTS[post].x - 30, FRONT - GAP / 2), ROAD_Y - 12)
	Sightings.about(tower.id)
	_bundle.sprite("defence-base").draw(_troupe, POSTS[post], DefenceFigures.stand_frame(job, rank))
	Sightings.about("")
	_draw_member(tower, feet, &"idle", post * 0.3, -1)
	if _enemies and flown < 1:
		var shot := _bundle.sprite(DefenceShots.PICTURES.get(job, "defence-badge"))
		var from := feet - Vector2(0, 12)
		var frame := DefenceMarks.BADGES.find(job) if job == "slow" else 0
		shot.draw_turned(
			_troupe, from.lerp(target, flown), frame, from.direction_to(target) if job == "long" else Vector2.RIGHT
		)
