## Shows a wall of bricks, the paddles, the balls and all that falls.
extends PlayfieldStage

const OWN_ANSWERS: Dictionary[StringName, Dictionary] = {
	&"served": {"sound": "jump"},
	&"bounced": {"sound": "stomp", "dust": 3},
	&"sent-back": {"sound": "stomp", "pitch": 0.75, "dust": 3},
	&"brick-broken": {"sound": "chop", "rises": true},
	&"dented": {"sound": "hit", "sparks": 4},
	&"clanged": {"sound": "sword", "pitch": 1.5, "sparks": 3},
	&"exploded": {"sound": "explosion", "sparks": 18, "ring": 26, "shake": 8},
	&"mended": {"sound": "dig", "dust": 3},
	&"netted": {"sound": "spring", "sparks": 10, "ring": 20},
	&"ball-gone": {"dust": 5},
	&"hero-shot": {"sound": "shoot"},
	&"enemy-shot": {"sound": "enemy-shoot"},
	&"hero-hurt": {"sound": "hurt", "sparks": 8, "shake": 6, "says": "shrunk"},
	&"key-found": {"sound": "checkpoint", "ring": 18, "says": "got-key"},
	&"point-won": {"sound": "checkpoint", "sparks": 16, "shake": 8, "says": "point-won"},
	&"rival-beaten": {"sound": "explosion", "sparks": 24, "ring": 36},
}
const BRICKS: Array[String] = ["brick-short", "brick-medium", "brick-long"]
## The frames of a brick's picture: this many plain colours, as many tough ones, steel and a bomb.
const COLOURS := 14
const SHADE_TO := 206.0
const TRAIL := 3
const DIP_TICKS := 7

var _wall: BrickWall
var _perks: Perks


func _init(bundle: Bundle, play: Play, sounds: Sounds) -> void:
	super(bundle, play, sounds, SHADE_TO, OWN_ANSWERS)
	_wall = _level.judge
	_perks = _level.hero.part(&"perks")
	_onlookers.shows_boss = _wall.rivalry == null


func _draw_pieces() -> void:
	var stamps := Stamps.new(_bundle)
	var masonry := _wall.bricks.masonry
	var sway := _wall.bricks.sway()
	for brick: int in masonry.areas.size():
		if _wall.bricks.standing[brick] > 0:
			var area := masonry.areas[brick]
			var frame := _colour(masonry.marks[brick]) + (COLOURS if _wall.bricks.standing[brick] > 1 else 0)
			stamps.add(BRICKS[int(area.size.x / Masonry.CELL) - 1], area.get_center() + sway, frame)
	for brick: int in _wall.bricks.keyed:
		stamps.add("key", _wall.bricks.middle_of(brick))
	stamps.draw(_pieces)
	if _wall.rivalry and not _wall.is_bare():
		_draw_rival(_wall.rivalry)
	if _wall.rally.has_net():
		var area := _wall.area()
		var net := Rect2(area.position.x, Rally.NET_Y + 2, area.size.x, 2)
		_pieces.draw_rect(net.grow(1), _bundle.colour("ink"))
		_pieces.draw_rect(net, _bundle.colour("accent"))
	if _wall.friend:
		_draw_friend(_wall.friend)


func _draw_above() -> void:
	var racket := _wall.racket
	var paddle := racket.paddle()
	paddle.position += _onlookers.hero_feet() - _level.hero.position
	_draw_paddle(_above, paddle, PaddleArt.RED if racket.is_shrunk() else PaddleArt.BLUE, racket.bounced_at, 1)
	var stamps := Stamps.new(_bundle)
	for side: float in [4.0, paddle.size.x - 4] if racket.laser_ticks() > 0 else []:
		stamps.add("racket-bolt", paddle.position + Vector2(side, -1))
	for bolt: Vector2 in racket.bolts:
		stamps.add("racket-bolt", bolt)
	var gifts := _wall.gifts
	var seconds := float(_level.ticks) / Play.TICKS_PER_SECOND
	for index: int in gifts.things.size():
		var thing := gifts.things[index]
		if gifts.is_harmful(thing) and (_level.ticks < gifts.falls_at[index] or thing.begins_with("hazard")):
			stamps.add("warning-icon", gifts.places[index] - Vector2(0, 14))
		stamps.add(thing, gifts.places[index], _bundle.sprite(thing).frame(&"idle", seconds))
	stamps.draw(_above)
	super()
	_draw_balls(paddle)


func _draw_balls(paddle: Rect2) -> void:
	var rally := _wall.rally
	var ball := _bundle.sprite("rally-fire" if _perks.has("fire") else _wall.shot)
	if rally.is_waiting():
		var resting := Vector2(paddle.get_center().x, paddle.position.y - ball.size.y / 2)
		ball.draw_centred(_above, resting)
		for dot: int in range(2, 6):
			_above.draw_rect(
				Rect2((resting + rally.serving_way() * dot * 7).round(), Vector2(2, 2)), _bundle.colour("paper")
			)
	var glow := _bundle.colour("accent" if _perks.has("fire") or _wall.is_helping() else "muted")
	for index: int in rally.places.size():
		var at := rally.places[index] - rally.ways[index] * rally.pace() * (1 - _between)
		for back: int in TRAIL:
			var size := Vector2.ONE * (TRAIL + 1 - back)
			_above.draw_rect(Rect2((at - rally.ways[index] * (6 + back * 4) - size / 2).round(), size), glow)
		ball.draw_centred(_above, at)


## It gives a little under a ball, `downwards` or the other way.
func _draw_paddle(on: CanvasItem, paddle: Rect2, frame: int, bounced_at: int, downwards: int) -> void:
	var dip := 2 * downwards if _level.ticks < bounced_at + DIP_TICKS else 0
	PaddleArt.draw(on, _bundle, Rect2(paddle.position + Vector2(0, dip), paddle.size), frame)


func _draw_rival(rivalry: Rivalry) -> void:
	var paddle := rivalry.paddle()
	var feet := Vector2(rivalry.x, paddle.position.y + 1)
	var pose := &"run" if absf(rivalry.step) > 0.2 else &"idle"
	if _level.ticks < rivalry.conceded_at + 30:
		pose = &"hurt"
	if _wall.boss:
		Sightings.about(_wall.boss.cast, _wall.boss.name)
	if rivalry.carrier():
		_onlookers.draw_member(
			_pieces, rivalry.carrier(), feet, pose, 1 if rivalry.step > 0 else -1, rivalry.conceded_at
		)
	Sightings.about("")
	_draw_paddle(_pieces, paddle, PaddleArt.RED, rivalry.bounced_at, -1)
	for index: int in mini(rivalry.hearts(), Hud.MOST_HEARTS):
		var heart := "heart-full" if index < rivalry.hearts() - rivalry.conceded else "heart-empty"
		_bundle.sprite(heart).draw_centred(_pieces, Vector2(_wall.area().end.x + 22 + index * 11, 40))


func _draw_friend(friend: Actor) -> void:
	var is_free := _level.count(&"freed") > 0
	_onlookers.draw_actor(_pieces, friend, friend.position + _onlookers.hop(is_free), &"jump" if is_free else &"idle")
	if not is_free:
		_bundle.sprite("cage").draw_centred(_pieces, friend.position - Vector2(0, 16))


func _colour(mark: String) -> int:
	return {Masonry.STEEL: COLOURS * 2, Masonry.BOMB: COLOURS * 2 + 1}.get(mark, mark.unicode_at(0) - "a".unicode_at(0))


func _answer(event: StringName, actor: Actor, points: int) -> void:
	var at := _level.event_place
	var item := _level.event_item
	match event:
		&"brick-broken":
			for side: int in [-1, 0, 1]:
				var chip := _flyers.add([["brick-chip", _colour(item) % COLOURS]], at + Vector2(side * 4, 0), 22)
				chip.thrown(Vector2(side * 0.8, absi(side) * 0.5 - 1.4), 0.18)
			# A score over every brick would hide the picture.
			points = 0
		&"collected":
			_heap_up()
		&"key-found":
			_flyers.add([["key", 0]], at, HEAP_TICKS).goal = _wall.friend.centre()
		&"enemy-defeated", &"rival-beaten":
			var frame := _bundle.sprite(item).frame(&"hurt", 0)
			_flyers.add([[item, frame]], at, 70).thrown(Vector2(signf(at.x - 240), -2.8), 0.2)
	super(event, actor, points)
