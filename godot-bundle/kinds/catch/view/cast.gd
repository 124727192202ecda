## Draws what falls with a mark where it will land, the hero's basket, and whoever throws things from a cloud.
extends SideArcadeCast

const MARK_FRAMES := 4
const BUMP_TICKS := 8
const BOUNCE_TICKS := 22.0
## Where the last things that were caught lie in the basket, as shares of its width.
const HEAP: Array[float] = [0.0, -0.24, 0.24]

var _heap: Array[String] = []
var _caught := 0
var _caught_at := -BUMP_TICKS
## Each has the member that bounces away, where from, and when.
var _bounces: Array[Dictionary] = []


func catch(member: String) -> void:
	_heap.resize(mini(_caught + 1, HEAP.size()))
	_heap[_caught % HEAP.size()] = member
	_caught += 1
	_caught_at = _level.ticks


func bounce(member: String, from: Vector2) -> void:
	_bounces.append({"member": member, "from": from, "at": _level.ticks})


func tick() -> void:
	super()
	while _bounces and _level.ticks - _bounces[0].at >= BOUNCE_TICKS:
		_bounces.pop_front()


func _draw() -> void:
	var falling: Falling = _level.judge.falling
	var drops: Array[Drop] = _level.judge.wave().drops
	var clock := falling.clock - (1 - between) * falling.rate()
	var in_air := range(falling.released).filter(func(index: int) -> bool: return not falling.done[index])
	for index: int in in_air:
		var mark := _bundle.sprite("catch-danger" if drops[index].is_harmful else "catch-shadow")
		var step := clampi(int(drops[index].share_at(clock) * MARK_FRAMES), 0, MARK_FRAMES - 1)
		mark.draw(self, Vector2(falling.lanes[index], _level.hero.home().y + 5), step)
	for spent: Dictionary in _bounces:
		var share: float = (_level.ticks - spent.at) / BOUNCE_TICKS
		var at: Vector2 = spent.from + Vector2(share * 10, -40 * share * (1 - share))
		_bundle.sprite(spent.member).draw(self, at, 0, Vector2.ONE * snappedf(1 - share * share, 0.25))
	super()
	for index: int in in_air:
		_draw_drop(drops[index], falling.centre_of(index, clock))


func _draw_drop(drop: Drop, centre: Vector2) -> void:
	var sheet := _bundle.sprite(drop.member)
	var frame := sheet.frame(&"run" if drop.descent == "flutter" else &"fall", _seconds() + drop.due)
	var feet := centre + sheet.anchor - sheet.size / 2
	if drop.is_harmful:
		_draw_rim(sheet, feet, frame)
	sheet.draw(self, feet, frame)


func _draw_figure(actor: Actor, sheet: SpriteSheet, at: Vector2, tint: Color) -> Vector2:
	if actor.route is Dropper:
		return _draw_dropper(actor.route, at, tint)
	super(actor, sheet, at, tint)
	var catcher: Catcher = actor.part(&"catcher")
	if catcher and catcher.member and _level.judge.has_goods():
		_draw_holder(catcher, at - Vector2(0, actor.box.y - 1 - 2 * int(_level.ticks - _caught_at < BUMP_TICKS)))
	return at


func _draw_holder(catcher: Catcher, feet: Vector2) -> void:
	var sheet := _bundle.sprite(catcher.member)
	var depth := minf(sheet.anchor.y, 22)
	for index: int in _heap.size():
		_bundle.sprite(_heap[index]).draw(self, feet + Vector2(HEAP[index] * minf(catcher.width(), 40), 7 - depth))
	# A named holder keeps its own shape at the usual width.
	sheet.draw(self, feet, 0, Vector2(catcher.width() / (2 * Tiles.SIZE), 1))


func _draw_dropper(dropper: Dropper, at: Vector2, tint: Color) -> Vector2:
	var actor := dropper.actor
	var member := dropper.member if dropper.member else actor.cast
	var sheet := _bundle.sprite(member)
	var cloud := _bundle.sprite("large-ride-cloud" if dropper.harmful else "ride-cloud")
	Sightings.about(member, actor.name if member == actor.cast else &"")
	sheet.draw(self, at, sheet.frame(_looks[actor].pose, _seconds()), Vector2(actor.facing, 1), tint)
	cloud.draw_centred(self, at + Vector2(0, 2), cloud.frame(&"idle", _seconds()))
	Sightings.about("")
	if _level.ticks < dropper.dizzy_until:
		var stars := _bundle.sprite("dizzy-stars")
		stars.draw_centred(self, at - Vector2(0, sheet.anchor.y * 0.85), stars.frame(&"idle", _seconds()))
	return at
