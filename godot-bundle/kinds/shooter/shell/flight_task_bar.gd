## How far the stage has come and what it asks for; then the boss's warning, name and health; then where to fly.
class_name FlightTaskBar
extends TaskBar

const TRACK := Rect2(190, 9, 100, 2)
const BAND := Rect2(0, 46, 480, 58)
const STRIPE := 24

var _sortie: Sortie
var _warning := Node2D.new()


func _init(bundle: Bundle, level: Level) -> void:
	super(bundle, level)
	_sortie = Sortie.of(level)
	add_child(_warning)
	if _sortie.boss:
		Caption.add(_warning, bundle, bundle.text("boss-warning"), Vector2(240, BAND.position.y + 8), "accent", 2)
		Caption.add(_warning, bundle, bundle.cast_name(_sortie.boss.cast), Vector2(240, BAND.position.y + 35))


func refresh() -> void:
	var fights := _sortie.leg == Sortie.Leg.BOSS and not _sortie.boss.gone
	_health = _sortie.boss.part(&"health") if fights else null
	_warning.visible = _sortie.leg == Sortie.Leg.WARNING
	_caption.text = _bundle.cast_name(_sortie.boss.cast) if fights else _task_words()
	_caption.position.y = 14 if _sortie.leg == Sortie.Leg.WAVES else 4
	queue_redraw()


func _task_words() -> String:
	var exit := _level.exit
	if not exit or exit.reached:
		return ""
	if _sortie.leg == Sortie.Leg.EXIT:
		var is_friend := exit.actor.role == "friend"
		return (
			_bundle.text("fly-to-friend", _bundle.cast_name(exit.actor.cast))
			if is_friend
			else _bundle.text("fly-to-gate")
		)
	if _sortie.leg != Sortie.Leg.WAVES or exit.is_open() or exit.needs == "boss-defeated":
		return ""
	if exit.needs == "survived":
		return _bundle.text("seconds-left", ceili(float(_sortie.last_tick() - _sortie.clock) / Play.TICKS_PER_SECOND))
	return _bundle.text("task-" + exit.needs, "%d/%d" % [exit.done(), exit.count])


func _draw() -> void:
	super()
	if _sortie.leg == Sortie.Leg.WAVES:
		_draw_track()
	elif _sortie.leg == Sortie.Leg.WARNING:
		_draw_band()


func _draw_track() -> void:
	var flown := roundf(TRACK.size.x * minf(1, float(_sortie.clock) / maxi(1, _sortie.last_tick())))
	draw_rect(TRACK.grow(1), _bundle.colour("ink"))
	draw_rect(TRACK, _bundle.colour("muted"))
	draw_rect(Rect2(TRACK.position, Vector2(flown, TRACK.size.y)), _bundle.colour("accent"))
	for mark: Array in [[TRACK.size.x, "accent" if _sortie.boss else "muted"], [flown, "paper"]]:
		var spot := Rect2(TRACK.position + Vector2(mark[0] - 2, -1), Vector2(4, 4))
		Plate.fill(self, spot.grow(2), _bundle.colour("ink"))
		draw_rect(spot, _bundle.colour(mark[1]))


func _draw_band() -> void:
	draw_rect(BAND, Color(_bundle.colour("ink"), 0.7 if _bundle.data.tinted else 1.0))
	for x: int in range(_level.ticks % STRIPE - STRIPE, int(BAND.size.x), STRIPE):
		draw_rect(Rect2(x, BAND.position.y, STRIPE / 2.0, 4), _bundle.colour("accent"))
		draw_rect(Rect2(BAND.size.x - x - STRIPE / 2.0, BAND.end.y - 4, STRIPE / 2.0, 4), _bundle.colour("accent"))
