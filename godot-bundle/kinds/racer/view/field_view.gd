## Everyone and everything on the road, from the back of it to the front.
class_name FieldView
extends Node2D

const MARGIN := 48.0
const FLAT: Array[String] = ["boost", "ramp", "oil"]
## Oncoming traffic is flagged from this far beyond the view.
const WARNING_PIXELS := 260.0

var _bundle: Bundle
var _race: Race
var _level: Level
var _racers: Racers
var _friends: Array[Actor]
var _view := Rect2()
## How much of the last tick is still to be shown.
var _lag := 0.0
var _seconds := 0.0


func _init(bundle: Bundle, race: Race) -> void:
	_bundle = bundle
	_race = race
	_level = race.level
	_racers = Racers.new(bundle, self)
	_friends = _level.actors.filter(func(actor: Actor) -> bool: return actor.role == "friend")


func show_frame(view: Rect2, lag: float) -> void:
	_view = view
	_lag = lag
	_seconds = (_level.ticks - lag) / Play.TICKS_PER_SECOND
	queue_redraw()


func hero_at(lag: float) -> Vector2:
	return _race.drive.at - _race.drive.moved * (0.0 if _level.hero.gone else lag)


func _draw() -> void:
	var standing: Array[Array] = [[hero_at(_lag), _level.hero, 0]]
	for thing: Actor in _race.circuit.things(_view.position.x - MARGIN, _view.end.x + MARGIN) + _friends:
		var feature: RoadFeature = thing.part(&"roadFeature")
		if feature and feature.effect in FLAT:
			_draw_flat(thing, _in_view(thing.position))
		elif _race.is_present(thing) and (not feature or feature.is_ready()):
			standing.append([_in_view(thing.position), thing, 0])
	for serial: int in _race.motorists.size():
		var motorist := _race.motorists[serial]
		standing.append([_in_view(motorist.at - motorist.moved * _lag), motorist.actor, serial])
		_warn_of(motorist, standing[-1][0])
	standing = standing.filter(func(one: Array) -> bool: return _view.grow(MARGIN).has_point(one[0]))
	standing.sort_custom(func(one: Array, other: Array) -> bool: return one[0].y < other[0].y)
	for one: Array in standing:
		_racers.draw_shadow(one[0], maxf(14, one[1].box.x / 2) if one[1].part(&"seat") else 7.0)
	Sightings.about(_level.hero.cast, _level.hero.name)
	_bundle.sprite("race-ring").draw(self, hero_at(_lag) + Vector2(0, 5))
	for one: Array in standing:
		Sightings.about(one[1].cast, one[1].name)
		if one[1] == _level.hero:
			_draw_hero(one[0])
		elif one[1].part(&"motorist"):
			_draw_motorist(one[1].part(&"motorist"), one[0], one[2])
		else:
			_draw_thing(one[1], one[0])
	Sightings.about("")
	_draw_shots()
	for one: Array in standing:
		_label(one[1], one[0])


## The same point on the lap that is in view.
func _in_view(point: Vector2) -> Vector2:
	var middle := _view.get_center().x
	return Vector2(middle + _race.circuit.gap(point.x, middle), point.y)


func _draw_flat(thing: Actor, at: Vector2) -> void:
	var sheet := _bundle.sprite(thing.cast)
	var slope := _race.circuit.slope(at.x)
	Sightings.about(thing.cast, thing.name)
	draw_set_transform_matrix(Transform2D(Vector2(1, slope), Vector2.DOWN, Vector2(0, -slope * at.x)))
	sheet.draw(self, at + Vector2(0, 8), sheet.frame(&"idle", _seconds))
	draw_set_transform(Vector2.ZERO)


func _draw_thing(thing: Actor, feet: Vector2) -> void:
	var sheet := _bundle.sprite(thing.cast)
	if thing.role == "friend":
		feet.y -= absf(sin(_seconds * 5)) * 5
	elif thing.role == "hazard":
		feet.y += 2
	else:
		feet.y -= 3 + sin(_seconds * 5 + thing.position.x * 0.03) * 1.5
	sheet.draw(self, feet, sheet.frame(&"idle", _seconds + thing.position.x * 0.004))


func _showing(actor: Actor, feet: Vector2, moved: Vector2) -> Racers.Showing:
	var shown := Racers.Showing.new()
	shown.cast = actor.cast
	shown.feet = feet
	shown.seconds = _seconds
	shown.is_moving = moved.x != 0
	shown.tilt = snappedf(clampf(moved.y / moved.x * 0.6, -0.3, 0.3), 0.05) if absf(moved.x) > 0.5 else 0.0
	return shown


func _draw_motorist(motorist: Motorist, feet: Vector2, serial: int) -> void:
	var shown := _showing(motorist.actor, feet, motorist.moved)
	shown.serial = serial
	shown.seconds += serial * 0.13
	shown.is_oncoming = motorist.is_oncoming()
	shown.is_spinning = motorist.is_spinning()
	shown.tilt *= -1 if shown.is_oncoming else 1
	shown.is_boosting = motorist.races and motorist.pace > motorist.speed * 1.2 / Play.TICKS_PER_SECOND
	_racers.draw(shown)


func _draw_hero(feet: Vector2) -> void:
	var drive := _race.drive
	var hero := _level.hero
	var health: Health = hero.part(&"health")
	var shown := _showing(hero, feet, drive.moved)
	shown.lift = drive.lift() + (_level.ticks % 4 >> 1 if drive.is_off_road() and drive.pace > 0 else 0)
	shown.is_boosting = drive.is_boosting() and not hero.gone
	shown.is_spinning = drive.is_skidding() or (hero.gone and not _race.failure)
	if drive.is_airborne():
		shown.tilt += (0.5 - float(drive.lands_at - _level.ticks) / Drive.LEAP_TICKS) * 0.7
	var is_safe := health and _level.ticks < health.safe_until and _race.leg == Race.RACING and not hero.gone
	if health and _level.ticks < health.stunned_until - 6:
		shown.tint = SpriteSheet.FLASH
	elif is_safe and _level.ticks % 20 >= 15:
		return
	_racers.draw(shown)
	var perks: Perks = hero.part(&"perks")
	var shield: Shield = hero.part(&"shield")
	if (perks and perks.has("shield")) or (shield and _level.ticks >= shield.back_at):
		var bubble := _bundle.sprite("shield-bubble")
		bubble.draw_centred(self, feet - Vector2(0, 11 + shown.lift), bubble.frame(&"idle", _seconds))


func _draw_shots() -> void:
	var gun: RoadGun = _level.hero.part(&"roadGun")
	for shot: Vector2 in gun.shots if gun and not _level.hero.gone else PackedVector2Array():
		var along := shot.x - gun.pace() * _lag
		var sheet := _bundle.sprite(gun.shot)
		sheet.draw_centred(self, Vector2(along, _race.circuit.y_of(along, shot.y) - 8), sheet.frame(&"idle", _seconds))


## A rival wears its place, which tells it from traffic, and the hero a pointer.
func _label(actor: Actor, feet: Vector2) -> void:
	var motorist: Motorist = actor.part(&"motorist")
	if actor == _level.hero:
		var bob := 0.0 if _race.is_under_way() else sin(_seconds * 8) * 2
		var above := _racers.height_of(actor.cast) + 3 + _race.drive.lift() + bob
		_bundle.sprite("race-pointer").draw(self, feet - Vector2(0, above))
	elif motorist and motorist.races and _race.leg == Race.RACING:
		var place := 1 + int(_race.drive.at.x > motorist.at.x)
		for rival: Motorist in _race.rivals:
			place += int(rival.at.x > motorist.at.x)
		var above := _racers.height_of(actor.cast) + _bundle.font.line_height - 2
		_bundle.write(self, str(place), (feet - Vector2(0, above)).round(), "accent" if place == 1 else "paper", 0.5)


func _warn_of(motorist: Motorist, feet: Vector2) -> void:
	if motorist.pace < 0 and feet.x > _view.end.x and feet.x < _view.end.x + WARNING_PIXELS:
		var x := _view.end.x - 12
		Sightings.about("")
		_bundle.sprite("warning-icon").draw(self, Vector2(x, _race.circuit.y_of(x, motorist.lane)))
