## Draws everyone on a map, the nearer over the further: towers, invaders, pickups, what is defended and the hero.
class_name DefenceFigures
extends Node2D

## From the middle of a plot, or of the road, down to the feet.
const FOOTING := Vector2(0, 8)
## How high each rank's stand lifts its tower.
const STAND_HEIGHTS: Array[float] = [9.0, 11.0, 13.0]
const FLYING_HEIGHT := 16.0
const CHILLED := Color(0.6, 0.85, 1.35)
const ATTACK_STEPS := 16
const BOUNCE_TICKS := 12
const FLASH_TICKS := 2

var between := 1.0
var is_still := false

var _bundle: Bundle
var _level: Level
var _defence: Defence
var _seconds := 0.0
## The tick at which each plot was last built on, and at which what is defended was last struck.
var _changed_at: Dictionary[int, int] = {}
var _struck_at := -BOUNCE_TICKS * 2


func _init(bundle: Bundle, level: Level) -> void:
	_bundle = bundle
	_level = level
	_defence = level.judge


## The frame of `defence-base`.
static func stand_frame(job: String, rank: int) -> int:
	return TowerDesign.JOBS.find(job) * STAND_HEIGHTS.size() + rank


func answer(event: StringName, at: Vector2) -> void:
	if event == &"built" or event == &"upgraded":
		_changed_at[DefenceRoads.plot_at(at)] = _level.ticks
	elif event == &"hero-hurt":
		_struck_at = _level.ticks


func _draw() -> void:
	_seconds = float(_level.ticks) / Play.TICKS_PER_SECOND
	var invasion := _defence.invasion
	var drawn: Array[Array] = [[_defence.actor.position.y - 12, _draw_keep]]
	for plot: int in _defence.garrison.built():
		drawn.append([DefenceRoads.middle_of(plot).y, _draw_tower.bind(plot)])
	for row: int in invasion.raids.size():
		var height := Bundle.VIEW.y if invasion.plans[invasion.raids[row]].flies else 0.0
		drawn.append([_feet_of(row).y - FOOTING.y + height - row * 0.001, _draw_invader.bind(row)])
	for actor: Actor in _level.actors:
		if not actor.gone and (actor.role == "hazard" or actor.part(&"inlet")):
			drawn.append([actor.position.y - (30 if actor.part(&"inlet") else 8), _draw_fixed.bind(actor)])
	drawn.sort_custom(func(one: Array, other: Array) -> bool: return one[0] < other[0])
	for each: Array in drawn:
		each[1].call()
	_draw_pickups()
	_draw_hero()
	for row: int in invasion.raids.size():
		_draw_health(row)


func _draw_actor(actor: Actor, feet: Vector2, pose: StringName, stretch := Vector2.ONE, tint := Color.WHITE) -> void:
	var sheet := _bundle.sprite(actor.cast)
	Sightings.about(actor.cast, actor.name)
	sheet.draw(self, feet, sheet.frame(pose, _seconds), stretch, tint)
	Sightings.about("")


func _draw_shadow(feet: Vector2, half: float) -> void:
	if _bundle.data.tinted:
		for rows: Rect2 in [Rect2(-half, -2, half * 2, 3), Rect2(2 - half, 1, half * 2 - 4, 1)]:
			draw_rect(Rect2(feet.round() + rows.position, rows.size), Color(_bundle.colour("ink"), 0.28))


func _bounce(since: int) -> Vector2:
	var left := 1.0 - float(_level.ticks - since) / BOUNCE_TICKS
	return Vector2.ONE + Vector2(-0.2, 0.3) * left if left > 0 and not is_still else Vector2.ONE


func _draw_fixed(actor: Actor) -> void:
	var feet := DefenceRoads.middle_of(DefenceRoads.plot_at(actor.position + Vector2.UP))
	if actor.role == "hazard":
		_draw_shadow(feet + FOOTING, 8)
	_draw_actor(actor, feet + (FOOTING if actor.role == "hazard" else Vector2(0, -14)), &"idle")


func _draw_keep() -> void:
	var feet := DefenceRoads.middle_of(DefenceRoads.plot_at(_defence.actor.position + Vector2.UP)) + Vector2(0, 15)
	var friends := _level.actors.filter(func(actor: Actor) -> bool: return actor.role == "friend")
	var is_hurt := _level.hero.gone or _level.ticks - _struck_at < BOUNCE_TICKS
	_draw_actor(_defence.actor, feet, &"idle")
	feet.y -= 11 + (absf(sin(_seconds * 7)) * 5 if _defence.is_won() and not is_still else 0.0)
	if friends:
		_draw_actor(friends[0], feet, &"hurt" if is_hurt else &"idle", _bounce(_struck_at))
	else:
		_bundle.sprite("flag").draw(self, feet)


func _draw_tower(plot: int) -> void:
	var garrison := _defence.garrison
	var design := garrison.design_on(plot)
	var rank := garrison.ranks[plot]
	var foot := DefenceRoads.middle_of(plot) + Vector2(0, 16)
	var feet := foot - Vector2(0, STAND_HEIGHTS[rank] + 1)
	var since := _defence.steps - garrison.fired_at[plot]
	var is_stunned := _defence.steps < garrison.stunned_until[plot]
	var sheet := _bundle.sprite(design.cast)
	var frame := sheet.frame(&"hurt" if is_stunned else &"idle", _seconds + plot * 0.37)
	if since < ATTACK_STEPS and not is_stunned and not _defence.is_won():
		frame = sheet.frame(&"attack", float(since) / Play.TICKS_PER_SECOND)
		feet.x -= garrison.facings[plot] * int(since < 4)
	Sightings.about(design.cast, design.actor_id)
	_draw_shadow(foot, 14)
	_bundle.sprite("defence-base").draw(self, foot, stand_frame(design.job, rank))
	sheet.draw(self, feet, frame, _bounce(_changed_at.get(plot, -BOUNCE_TICKS)) * Vector2(garrison.facings[plot], 1))
	for pip: int in rank + 1:
		DefenceMarks.draw_badge(self, _bundle, design.job, foot + Vector2(pip * 8 - rank * 4, -5))
	if is_stunned:
		var stars := _bundle.sprite("dizzy-stars")
		stars.draw_centred(self, feet - Vector2(0, 26), stars.frame(&"idle", _seconds))
	Sightings.about("")


## Each keeps to its own side of the road, so that a crowd does not walk in single file.
func _feet_of(row: int) -> Vector2:
	var serial := _defence.invasion.serials[row]
	return _defence.invasion.places[row] + FOOTING + Vector2(serial * 5 % 11 - 5, serial * 7 % 9 - 5)


func _lift_of(row: int) -> float:
	var plan := _defence.invasion.plans[_defence.invasion.raids[row]]
	return FLYING_HEIGHT + sin(_seconds * 5 + _defence.invasion.serials[row]) * 2 if plan.flies else 0.0


func _draw_invader(row: int) -> void:
	var invasion := _defence.invasion
	var plan := invasion.plans[invasion.raids[row]]
	var route := _defence.roads.routes[invasion.routes[row]]
	var along := mini(int(invasion.travelled[row]), route.size() - 1)
	var way := route[mini(along + 2, route.size() - 1)] - route[maxi(along - 2, 0)]
	var turned := plan.picture + ("/front" if way.y > 0 else "/back")
	var sheet := _bundle.sprite(
		turned if absf(way.y) > absf(way.x) * 2 and _bundle.has_sprite(turned) else plan.picture
	)
	var facing := signf(way.x) if absf(way.x) > 0.5 else signf(route[-1].x - route[0].x + 0.5)
	var feet := _feet_of(row)
	var is_chilled := _defence.steps < invasion.slowed_until[row]
	var tint := CHILLED if is_chilled and _bundle.data.tinted else Color.WHITE
	if _level.ticks - invasion.struck_at[row] < FLASH_TICKS and _bundle.data.tinted and not is_still:
		tint = Color(1.5, 1.5, 1.5)
	var frame := sheet.frame(&"attack" if invasion.is_quaking(row) else &"run", along / 40.0 + invasion.serials[row])
	_draw_shadow(feet, clampf(roundf(sheet.size.x * 0.25), 4, 20))
	feet.y -= _lift_of(row)
	Sightings.about(plan.cast)
	if plan.flies and not plan.has_wings:
		var wings := _bundle.sprite("defence-wings")
		wings.draw_centred(self, feet - Vector2(0, _height_of(plan) * 0.6), wings.frame(&"idle", _seconds + row))
	if plan.strain == "fast" and not is_chilled:
		_draw_streaks(feet, -way.normalized())
	sheet.draw(self, feet, frame, Vector2(facing, 1), tint)
	Sightings.about("")


func _draw_streaks(feet: Vector2, back: Vector2) -> void:
	for line: int in 3:
		var from := (feet + Vector2(0, -9) + back.orthogonal() * (line - 1) * 5 + back * (11 + line % 2 * 3)).round()
		draw_line(from, from + back * (5 + ((_level.ticks >> 2) + line) % 3 * 3), _bundle.colour("paper"), 1)


func _height_of(plan: DefenceRaid) -> float:
	return _level.crowd_boxes.get(plan.picture, Vector2(16, 16)).y


func _draw_health(row: int) -> void:
	var invasion := _defence.invasion
	var plan := invasion.plans[invasion.raids[row]]
	var top := (_feet_of(row) - Vector2(0, _height_of(plan) + _lift_of(row) + 9)).round()
	var half := 20.0 if plan.is_boss else (4.0 if plan.strain == "swarming" else 7.0)
	if invasion.wounds[row] > 0:
		Plate.gauge(self, _bundle, Rect2(top.x - half, top.y, half * 2, 2), 1 - invasion.wounds[row] / plan.health)
	if plan.strain == "armoured":
		DefenceMarks.draw_badge(self, _bundle, "armoured", top + Vector2(-half - 4, 1))
	if _defence.steps < invasion.slowed_until[row] and not _bundle.data.tinted:
		DefenceMarks.draw_badge(self, _bundle, "slow", top + Vector2(half + 4, 1))


func _draw_pickups() -> void:
	var windfall := _defence.windfall
	for index: int in windfall.casts.size():
		var age := _defence.steps - windfall.dropped_at[index]
		if age > Windfall.LASTS_STEPS - 150 and _level.ticks % 24 < 8:
			continue
		var sheet := _bundle.sprite(windfall.casts[index])
		var feet := windfall.places[index] + FOOTING
		var hop := absf(sin(age * 0.12)) * maxf(2, 14 - age * 0.3) if not is_still else 0.0
		_draw_shadow(feet, 5)
		sheet.draw(self, feet - Vector2(0, hop), sheet.frame(&"idle", _seconds))


func _draw_hero() -> void:
	var hero := _level.hero
	var foreman := hero.part(&"foreman")
	var ground: Vector2 = foreman.at - foreman.stride * (1 - between)
	var feet := ground - Vector2(0, 8 + (sin(_seconds * 2.5) * 1.5 if not is_still else 0.0))
	var cloud := _bundle.sprite("ride-cloud")
	_draw_shadow(ground + Vector2(0, 4), 8)
	_draw_actor(hero, feet, &"hurt" if hero.gone else &"idle", Vector2(hero.facing, 1))
	Sightings.about(hero.cast, hero.name)
	cloud.draw_centred(self, feet + Vector2(0, 2), cloud.frame(&"idle", _seconds))
	Sightings.about("")
