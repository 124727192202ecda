## Draws a course's actors: a hero who slides or tilts in flight, balloons, the finish line and what a magnet pulls.
extends SideArcadeCast

const SLIDING := Vector2(1.24, 0.56)
const PULL_TICKS := 9
const CHEQUER := 4

## The tick at which each pickup that is on its way to the hero was taken.
var _pulled: Dictionary[Actor, int] = {}


func pull(pickup: Actor) -> void:
	_pulled[pickup] = _level.ticks


func tick() -> void:
	super()
	if _level.hero.part(&"sprint").sliding:
		squash(_level.hero, SLIDING)
	for pickup: Actor in _pulled.keys():
		if _level.ticks - _pulled[pickup] >= PULL_TICKS:
			_pulled.erase(pickup)


func _draw_behind() -> void:
	super()
	if not _level.exit or not view.grow(CHEQUER * 2).has_point(_level.exit.actor.position):
		return
	var foot := _level.exit.actor.position
	for row: int in int(foot.y / CHEQUER):
		for column: int in 2:
			var square := Rect2(foot.x + (column - 1) * CHEQUER, row * CHEQUER, CHEQUER, CHEQUER)
			behind.draw_rect(square, _bundle.colour("ink" if (row + column) & 1 else "paper"))


func _draw() -> void:
	super()
	for pickup: Actor in _pulled:
		var share := (_level.ticks - _pulled[pickup] + between) / PULL_TICKS
		_bundle.sprite(pickup.cast).draw(self, pickup.position.lerp(drawn_at(_level.hero) - Vector2(0, 4), share))


func _draw_figure(actor: Actor, sheet: SpriteSheet, at: Vector2, tint: Color) -> Vector2:
	var flap: Flap = actor.part(&"flap")
	if flap and not actor.grounded:
		return _draw_flier(flap, sheet, at, tint)
	if actor.part(&"harm") and _needs_balloon(actor):
		_bundle.sprite("tied-balloon").draw(self, at - Vector2(0, sheet.anchor.y * 0.8))
	return super(actor, sheet, at, tint)


func _needs_balloon(actor: Actor) -> bool:
	var home := actor.home()
	var flies: bool = actor.route is HeadOn and actor.route.gait == "flying"
	return not flies and not _level.grid.is_floor(Tiles.cell(home.x), Tiles.cell(home.y + 4))


## The picture is centred on the hero's small box, nose up after a beat and down in a fall.
func _draw_flier(flap: Flap, sheet: SpriteSheet, at: Vector2, tint: Color) -> Vector2:
	var hero := flap.actor
	var middle := at - Vector2(0, hero.box.y / 2)
	if hero.part(&"sprint").waiting:
		middle.y += sin(_seconds() * 4) * 3
	var tilt := snappedf(clampf(hero.velocity.y * 0.13, -0.3, 0.5), 0.15)
	Sightings.about(hero.cast, hero.name)
	var frame := sheet.frame(_looks[hero].pose, _seconds())
	sheet.draw_turned(self, middle - Vector2(0, 1), frame, Vector2(1, tilt), tint)
	if flap.borrowed_wings:
		var wings := _bundle.sprite("strap-wings")
		wings.draw(self, middle + Vector2(-7, 0), wings.frame(&"idle", _seconds()), Vector2.ONE, tint)
	Sightings.about("")
	return at
