## The levels along a trail, with the stars earned in each. The hero walks to any that is open.
extends Screen

const DEAF_TICKS := 20
const IN_A_ROW := 6
const STOP_RADIUS := 11.0

var _trail := Node2D.new()
var _name: Caption
var _selected := 0
var _last_open := 0
var _hero_at := Vector2.ZERO
var _last_move := INF


func open() -> void:
	var count: int = bundle.game.levels.size()
	_last_open = shell.progress.last_open_level(count)
	_selected = shell.play.level_index if shell.stage else _last_open
	_hero_at = _stop(maxi(0, _selected - 1))
	for scenery: Node2D in Parade.still(bundle):
		scenery.modulate = Color(0.62, 0.62, 0.72) if bundle.data.tinted else Color.WHITE
		add_child(scenery)
	overlay.add_child(_trail)
	_trail.draw.connect(_draw_trail)
	for index: int in count:
		Caption.add(
			overlay, bundle, str(index + 1), _stop(index) - Vector2(0, 8), "paper" if index <= _last_open else "muted"
		)
	add_tally(shell.progress.total_stars(), bundle.text("best", shell.progress.best), 10)
	_name = say("", 30, "accent", 2)
	say(bundle.text("start"), 240)
	_select(_selected)


func tick(input: InputRecord) -> void:
	var move := roundf(input.move.x)
	if _last_move == 0 and move != 0:
		_select(clampi(_selected + int(move), 0, _last_open))
		shell.sounds.play("select")
	_last_move = move
	_hero_at = _hero_at.move_toward(_stop(_selected), 2.5)
	_trail.queue_redraw()
	if age < DEAF_TICKS or not input.pressed & (InputRecord.CONFIRM | InputRecord.POINTER):
		return
	for index: int in _last_open + 1:
		if input.pressed & InputRecord.POINTER and input.pointer.distance_to(_stop(index)) < STOP_RADIUS * 3:
			_selected = index
	shell.sounds.play("confirm")
	shell.enter_level(_selected)


func _select(index: int) -> void:
	_selected = index
	_name.text = bundle.game.levels[index].name


## Long campaigns snake back along a second row.
func _stop(index: int) -> Vector2:
	var count: int = bundle.game.levels.size()
	var across := count if count <= IN_A_ROW else ceili(count / 2.0)
	var column := index if index < across else 2 * across - 1 - index
	var y := 150.0 if count <= IN_A_ROW else (108.0 if index < across else 178.0)
	var wave := (14 if count <= IN_A_ROW else 4) * (1 if column % 2 == 0 else -1)
	return Vector2(MIDDLE + (column - (across - 1) / 2.0) * 74, y + wave).round()


func _draw_trail() -> void:
	var stars := shell.progress.stars
	for index: int in bundle.game.levels.size():
		var colour := bundle.colour("accent" if index <= _last_open else "muted")
		for dot: int in range(2, 7 if index > 0 else 0):
			var at := _stop(index - 1).lerp(_stop(index), dot / 8.0).round()
			_trail.draw_rect(Rect2(at, Vector2.ZERO).grow(3), bundle.colour("ink"))
			_trail.draw_rect(Rect2(at, Vector2.ZERO).grow(2), colour)
		for ring: Array in [[2, bundle.colour("ink")], [1, colour], [-1, bundle.colour("ink")]]:
			_trail.draw_circle(_stop(index), STOP_RADIUS + ring[0], ring[1])
		for star: int in 3:
			var earned := index < stars.size() and star < stars[index]
			var sheet := bundle.sprite("star-full" if earned else "star-empty")
			sheet.draw_centred(_trail, _stop(index) + Vector2((star - 1) * 21, 22 + int(star == 1) * 6))
	for member: Dictionary in bundle.cast_with_role("hero"):
		var hero := bundle.sprite(member.id)
		var heading := _stop(_selected) - _hero_at
		var frame := hero.frame(&"run" if heading else &"idle", float(age) / Play.TICKS_PER_SECOND)
		hero.draw(_trail, _hero_at - Vector2(0, STOP_RADIUS + 1), frame, Vector2(-1 if heading.x < 0 else 1, 1))
