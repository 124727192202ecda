## Shows a board of bubbles, with its ceiling, its line, the cannon and the aiming guide.
extends PlayfieldStage

const OWN_ANSWERS: Dictionary[StringName, Dictionary] = {
	&"hero-shot": {"sound": "double-jump", "dust": 3},
	&"stuck": {"sound": "land"},
	&"swapped": {"sound": "select"},
	&"thawed": {"sound": "splash", "pitch": 1.6, "sparks": 6},
	&"avalanche": {"sound": "coins", "shake": 8, "says": "avalanche"},
	&"rainbow-won": {"sound": "power-up", "sparks": 12, "ring": 18, "says": "got-rainbow"},
	&"ceiling-dropped": {"sound": "crumble", "dust": 12, "shake": 12},
	&"relieved": {"sound": "heal", "ring": 60},
	&"bubble-thrown": {"sound": "enemy-shoot"},
	&"enemy-defeated": {"sound": "spring", "ring": 22},
}
const LINE_Y := 218.0
const POP_TICKS := 3
const THROW_TICKS := 24
const SLIDE := 1.5
## The friend's bubble, from the first of its three cells.
const NOOK := Vector2(10, 6)

var _board: BubbleBoard
var _art: BubbleArt
var _cannon: BubbleCannon
## Where the ceiling is drawn, in pixels, as it slides to where it is.
var _sunk := 0.0
## How many have burst in this tick, so that they can be shown one after another.
var _burst := 0
## When each thrown bubble arrives, by its cell.
var _arrivals: Dictionary[int, int] = {}
var _struck := Vector2.ZERO
var _struck_at := -60
var _friend_at := Vector2.INF


func _init(bundle: Bundle, play: Play, sounds: Sounds) -> void:
	super(bundle, play, sounds, LINE_Y, OWN_ANSWERS)
	_board = _level.judge
	_art = BubbleArt.new(bundle, _board)
	_cannon = BubbleCannon.new(bundle, _board, _art)
	_sunk = _board.ceiling.drop * Hexes.ROW_HEIGHT


func tick() -> void:
	super()
	_burst = 0
	var sunk := _board.ceiling.drop * Hexes.ROW_HEIGHT
	_sunk = move_toward(_sunk, sunk, SLIDE if absf(_sunk - sunk) <= Hexes.ROW_HEIGHT else SLIDE * 8)
	if _friend_at.is_finite():
		_friend_at = _friend_at.move_toward(_friend_home(), 3)


func _draw_pieces() -> void:
	_draw_line()
	_draw_ceiling()
	_cannon.draw_guide(_pieces, 0 if reduced_motion else _level.ticks)
	var shiver := Vector2(int(_board.ceiling.shots_left() == 1 and _level.ticks % 12 < 6 and not reduced_motion), 0)
	for cell: int in _board.cells.size():
		var mark := _board.cells[cell]
		if mark != 0 and mark != Hexes.FRIEND and _level.ticks >= _arrivals.get(cell, 0):
			var at := Hexes.centre(cell) + Vector2(0, _sunk) + shiver
			_art.add(mark, at + _jostle(at), _board.is_overrun)
	_art.draw(_pieces)
	var nook := _board.cells.find(Hexes.FRIEND)
	if nook >= 0 and _board.friend:
		var middle := Hexes.centre(nook) + NOOK + Vector2(0, _sunk) + shiver
		_pieces.draw_circle(middle, 19, _bundle.colour("muted"))
		_onlookers.draw_actor(
			_pieces, _board.friend, middle + Vector2(0, _bundle.sprite(_board.friend.cast).size.y / 2 - 2), &"idle"
		)
		_bundle.sprite("bubble-prison").draw_centred(_pieces, middle)


func _draw_above() -> void:
	_cannon.draw(_above, _between)
	if _board.friend and _level.count(&"freed") > 0:
		var feet := _friend_at if _friend_at.is_finite() else _friend_home()
		_onlookers.draw_actor(_above, _board.friend, feet + _onlookers.hop(feet == _friend_home()), &"jump")
	var meddler: Meddler = _board.boss.part(&"meddler") if _board.has_boss_fight() else null
	if meddler and meddler.is_about_to_throw():
		_bundle.sprite("warning-icon").draw_centred(_above, _board.boss.position - Vector2(32, _board.boss.box.y))
	super()


func _friend_home() -> Vector2:
	return Vector2(160, Hexes.AREA.end.y)


## Bubbles near where a shot has just stuck give a little.
func _jostle(at: Vector2) -> Vector2:
	var age := _level.ticks - _struck_at
	if age > 14 or reduced_motion:
		return Vector2.ZERO
	return _struck.direction_to(at) * maxf(0, 3.5 - _struck.distance_to(at) / 18) * sin(age * PI / 14)


func _draw_line() -> void:
	var is_near := _board.depth() >= Hexes.ROWS - 3 and (reduced_motion or _level.ticks % 40 < 20)
	var dashes := PackedVector2Array()
	for x: int in range(int(Hexes.AREA.position.x) + 2, int(Hexes.AREA.end.x), 10):
		dashes.append_array([Vector2(x, LINE_Y), Vector2(x + 6, LINE_Y)])
	_pieces.draw_multiline(dashes, _bundle.colour("accent" if is_near else "muted"), 2)


func _draw_ceiling() -> void:
	var stamps := Stamps.new(_bundle)
	var area := Hexes.AREA
	for row: int in ceili(_sunk / Hexes.ROW_HEIGHT):
		for column: int in Hexes.COLUMNS:
			var at := area.position + Vector2((column + 0.5) * Hexes.SIZE, _sunk - (row + 0.5) * Hexes.ROW_HEIGHT)
			stamps.add("playfield-slab", at, Surround.material_of(_bundle))
	stamps.draw(_pieces)


func _answer(event: StringName, actor: Actor, points: int) -> void:
	var at := _level.event_place
	var item := _level.event_item
	match event:
		&"bubble-burst":
			_show_burst(item.unicode_at(0), at)
		&"bubble-fell":
			var push := Vector2(sin(at.x * 7 + at.y) * 0.7, -1.2)
			_flyers.add(_art.layers(item.unicode_at(0)), at, 56).after(mini(_burst, 6) * POP_TICKS).thrown(push, 0.22)
		&"collected":
			_heap_up(_burst * POP_TICKS)
			return
		&"stuck":
			_struck = at + Vector2(0, 4)
			_struck_at = _level.ticks
		&"bubble-thrown":
			_arrivals[item.to_int()] = _level.ticks + THROW_TICKS
			var thrown := _flyers.add(_art.layers(_board.cells[item.to_int()]), _board.boss.centre(), THROW_TICKS)
			thrown.goal = at
		&"enemy-defeated":
			_flyers.add([[item, 0], ["bubble-prison", 0]], at, 110).thrown(Vector2(signf(at.x - 240), 0), -0.035)
		&"freed":
			_friend_at = at
	super(event, actor, points)


## Each stays for a moment longer than the last, and pops at a higher pitch.
func _show_burst(mark: int, at: Vector2) -> void:
	_burst += 1
	_flyers.add(_art.layers(mark), at, _burst * POP_TICKS).then = _pop.bind(mark, at, _burst)


func _pop(mark: int, at: Vector2, serial: int) -> void:
	_flyers.add([["bubble-splash", _art.splash_frame(mark)]], at, 12).frames = 3
	if mark == Hexes.BOMB:
		_sounds.play("explosion")
		_particles.ring(at, Pops.BLAST)
		_particles.sparks(at, 18, 4)
		_juice.shake_ticks = 10
	elif mark == Hexes.LIGHTNING:
		_sounds.play("sword")
		for x: int in range(int(Hexes.AREA.position.x) + 10, int(Hexes.AREA.end.x), 25):
			_particles.sparks(Vector2(x, at.y), 4)
	elif serial <= Juice.STREAK_STEPS.size():
		_sounds.play("pickup", pow(2, Juice.STREAK_STEPS[serial - 1] / 12.0), 0)
	if _board.has_boss_fight() and serial % 4 == 1:
		_flyers.add([["star-full", 0]], at, 22).goal = _board.boss.centre()
