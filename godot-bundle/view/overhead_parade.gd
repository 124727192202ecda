## From above: the hero runs down a road of pickups, with a crowd behind.
extends Parade

const SPEED := 54.0
const HERO := Vector2(290, 196)
const CROWD := 7
const PICKUP_GAP := 26.0

var _ground: OverheadGround
var _weather: Array[Weather]


func _init(bundle: Bundle, followers: Array[String]) -> void:
	super(bundle, followers)
	_ground = OverheadGround.new(bundle, OverheadGround.TITLE, true)
	_weather = Weather.layers(bundle, bundle.data.weather)
	for layer: Node in [_ground, _weather[0], _troupe, _weather[1]]:
		add_child(layer)
	_show_scenery()


func _show_scenery() -> void:
	var corner := Vector2(roundf(_seconds * SPEED), 0)
	_ground.scroll_to(corner)
	for weather: Weather in _weather:
		weather.look_from(corner, _seconds)


func _draw_troupe() -> void:
	_draw_pickups()
	var runners: Array[Array] = []
	var enemies := _among_followers("enemy")
	for index: int in CROWD if enemies else 0:
		var at := Vector2(
			HERO.x - 62 - index * 17 + sin(_seconds * 1.1 + index * 2) * 6, HERO.y - 10 + index * 2 % 3 * 10
		)
		runners.append([enemies[index % enemies.size()], at])
	for boss: Dictionary in _among_followers("boss").slice(0, 1):
		runners.append([boss, HERO + Vector2(-220 if enemies else -90, 4)])
	for friend: Dictionary in _among_followers("friend").slice(0, 3):
		runners.append([friend, HERO - Vector2(32 + runners.size() * 28, 0)])
	for hero: Dictionary in _bundle.cast_with_role("hero"):
		runners.append([hero, HERO + Vector2(0, _swerve(_seconds * SPEED + HERO.x))])
	runners.sort_custom(func(one: Array, other: Array) -> bool: return one[1].y < other[1].y)
	for runner: Array in runners:
		_draw_shadow(runner[1].round(), 18.0 if runner[0].role == "boss" else 7.0)
	for runner: Array in runners:
		_draw_member(runner[0], runner[1], &"run", runner[1].y * 0.13 if runner[0].role == "enemy" else 0.0)


## How far from the middle of the road the line of pickups is, this far along it.
func _swerve(along: float) -> float:
	return sin(along / 40) * 7


func _draw_shadow(feet: Vector2, half: float) -> void:
	if _bundle.data.tinted:
		for rows: Rect2 in [Rect2(-half, -1, half * 2, 2), Rect2(2 - half, 1, half * 2 - 4, 1)]:
			_troupe.draw_rect(Rect2(feet + rows.position, rows.size), Color(_bundle.colour("ink"), 0.28))


func _draw_pickups() -> void:
	var travelled := roundf(_seconds * SPEED)
	var first := ceili((travelled + HERO.x + 8) / PICKUP_GAP)
	for serial: int in range(first, first + 8) if _pickups else []:
		if serial % 8 < 5:
			var along := serial * PICKUP_GAP
			var at := Vector2(along - travelled, HERO.y - 2 + _swerve(along))
			_draw_member(_pickups[serial % _pickups.size()], at, &"idle", serial * 0.2)
