## Draws those who have actors of their own: the hero, the boss and the way out.
class_name LeadsView
extends Node2D

const BLINK_TICKS := 11
const BLINK_TINT := Color(1, 1, 1, 0.45)
const STRUCK := Color(1.25, 1.15, 1.15)
const DANGER := Color(1, 0.2, 0.25)
const LONGEST_STEP := 24.0
## A beaten boss shudders for this long before it bursts.
const THROES_TICKS := 100

## The hit box's dot, which the stage puts over the shots.
var dot := Node2D.new()
var boss_struck_at := -100
var boss_fell_at := -1

var _bundle: Bundle
var _play: Play
var _level: Level
var _sortie: Sortie
var _hero: Figure
var _boss: Figure
var _between := 1.0
var _before: Dictionary[Actor, Vector2] = {}
var _now: Dictionary[Actor, Vector2] = {}


func _init(bundle: Bundle, play: Play) -> void:
	_bundle = bundle
	_play = play
	_level = play.level
	_sortie = Sortie.of(_level)
	_hero = Figure.new(bundle, _level.hero.cast)
	if _sortie.boss:
		_boss = Figure.new(bundle, _sortie.boss.cast, true)
	dot.draw.connect(_draw_dot)
	tick()


func tick() -> void:
	for actor: Actor in _level.awake + [_level.hero]:
		var last: Vector2 = _now.get(actor, Vector2.INF)
		_now[actor] = actor.centre()
		_before[actor] = last if last.distance_to(actor.centre()) < LONGEST_STEP else actor.centre()


func show_frame(between: float) -> void:
	_between = between
	queue_redraw()
	dot.queue_redraw()


## Once the stage is won, the hero flies on out of the view.
func hero_at() -> Vector2:
	return _drawn_at(_level.hero) + _flown_off(30)


func _flown_off(after_ticks: int) -> Vector2:
	var leaving := maxf(0, _play.phase_ticks + _between - after_ticks) if _play.phase == "level-won" else 0.0
	return _sortie.air.forward * leaving * leaving * 0.06


func _drawn_at(actor: Actor) -> Vector2:
	return _before[actor].lerp(_now[actor], _between)


func _draw() -> void:
	var seconds := float(_level.ticks) / Play.TICKS_PER_SECOND
	if _level.exit and _sortie.leg == Sortie.Leg.EXIT:
		_draw_exit(_level.exit.actor, seconds)
	if _boss and _sortie.leg >= Sortie.Leg.BOSS:
		_draw_boss(_sortie.boss, seconds)
	if not _level.hero.gone:
		_draw_hero(_level.hero, seconds)
	Sightings.about("")


func _draw_exit(exit: Actor, seconds: float) -> void:
	Sightings.about(exit.cast, exit.name)
	var sheet := _bundle.sprite(exit.cast)
	var at := _drawn_at(exit) + Vector2(0, sin(seconds * 2.5) * 2)
	if exit.role != "friend":
		sheet.draw_centred(self, at, sheet.frame(&"idle", seconds))
		return
	var captive := exit.part(&"captive")
	var feet := at + Vector2(0, 14) + _flown_off(60)
	var cloud := _bundle.sprite("large-ride-saucer" if _bundle.game.look.place == "space" else "large-ride-cloud")
	cloud.draw_centred(self, feet + Vector2(0, 5), cloud.frame(&"idle", seconds))
	sheet.draw(self, feet, sheet.frame(captive.pose() if captive else &"idle", seconds), Vector2(-1, 1))
	_draw_extras(exit, feet)


func _draw_boss(boss: Actor, seconds: float) -> void:
	var dying := _level.ticks - boss_fell_at if boss.gone else -1
	if boss.gone and (boss_fell_at < 0 or dying >= THROES_TICKS):
		return
	var at := _drawn_at(boss)
	var flagship: Flagship = boss.route
	var barrage: Barrage = boss.part(&"barrage")
	var pose := &"attack" if barrage and barrage.is_warning() else &""
	var tint := STRUCK if _level.ticks - boss_struck_at < 5 else Color.WHITE
	if boss.gone:
		pose = &"hurt"
		tint = Color.WHITE.lerp(Color(3, 2.4, 2), float(dying) / THROES_TICKS)
		at += Vector2((dying >> 1) % 3 - 1, dying * 0.12)
	elif flagship.ram_warning() >= 0:
		_draw_lane(at, flagship)
		at.x += (_level.ticks >> 1) % 2
	elif barrage and barrage.phase == Barrage.PHASES:
		tint *= Color(1.1, 0.85, 0.85)
	Sightings.about(boss.cast, boss.name)
	_boss.begin(seconds, pose)
	_boss.add(at, -_sortie.air.forward, 0, tint)
	_boss.draw(self)
	if not boss.gone:
		_draw_extras(boss, at + Vector2(0, boss.box.y / 2))


## The lane fills from the boss's end as the ram draws near.
func _draw_lane(from: Vector2, flagship: Flagship) -> void:
	var air := _sortie.air
	var box := flagship.actor.box
	var half := air.across * (box / 2)
	var reach := -air.forward * (flagship.ram_reach() + absf(box.dot(air.forward)) / 2)
	var lane := Rect2((from - half).round(), Vector2.ZERO)
	draw_rect(lane.expand(from + half + reach), Color(DANGER, 0.2))
	draw_rect(lane.expand(from + half + reach * flagship.ram_warning()), Color(DANGER, 0.25))
	draw_rect(lane.expand((from + half + reach).round()), DANGER, false, 1)


func _draw_hero(hero: Actor, seconds: float) -> void:
	var air := _sortie.air
	var health: Health = hero.part(&"health")
	var is_safe := health and _level.ticks < health.safe_until and _play.phase == "playing"
	var tint := BLINK_TINT if is_safe and _level.ticks % (BLINK_TICKS * 2) < BLINK_TICKS else Color.WHITE
	var way := Vector2(hero.facing, 0) if _hero.carriage != "nosed" and _sortie.upward else air.forward
	Sightings.about(hero.cast, hero.name)
	_hero.begin(seconds, &"hurt" if health and _level.ticks < health.stunned_until else &"")
	_hero.add(hero_at(), way, 0, tint)
	_hero.draw(self)
	_draw_extras(hero, hero_at() + Vector2(0, hero.box.y / 2 + 1))


func _draw_extras(actor: Actor, feet: Vector2) -> void:
	for component: Component in actor.components:
		for extra: Extra in component.extras():
			if extra.picture:
				var sheet := _bundle.sprite(extra.picture)
				var frame := sheet.frame(&"idle", float(_level.ticks - extra.since) / Play.TICKS_PER_SECOND)
				sheet.draw_centred(self, feet + extra.offset, frame)


func _draw_dot() -> void:
	if not _level.hero.gone and not _sortie.is_won():
		var sheet := _bundle.sprite("hit-dot")
		sheet.draw_centred(dot, hero_at(), sheet.frame(&"idle", float(_level.ticks) / Play.TICKS_PER_SECOND))
