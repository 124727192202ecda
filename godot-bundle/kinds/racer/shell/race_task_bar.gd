## The lap over a bar that shows the whole field; the lights and the aim at the start; and news of laps and failures.
class_name RaceTaskBar
extends ArcadeTaskBar

const NEWS_TICKS := 80
const LIGHTS_AT := Vector2(392, 126)

var _race: Race
var _quota: Caption
var _aim: Caption
var _news: Caption
var _news_until := 0


func _init(bundle: Bundle, level: Level) -> void:
	super(bundle, level)
	_race = Race.running(level)
	_quota = Caption.add(self, bundle, "", Vector2(Bundle.VIEW.x / 2, 25))
	_aim = Caption.add(self, bundle, _aim_words(), LIGHTS_AT + Vector2(0, 14), "accent")
	_news = Caption.add(self, bundle, "", Vector2(Bundle.VIEW.x / 2, 48), "accent", 2)
	lesson.position.x += 10
	level.happened.connect(_on_happened)


func refresh() -> void:
	super()
	var exit := _level.exit
	var tally := "%d/%d" % [mini(exit.done(), exit.count), exit.count]
	_quota.text = _bundle.text("task-" + exit.needs, tally) if exit.count > 0 else ""
	_quota.colour_name = "accent" if exit.is_open() else "paper"
	_aim.visible = not _race.is_under_way()
	if _race.failure:
		_tell(_bundle.text(_race.failure), 1)
	_news.visible = _level.ticks < _news_until and _level.ticks >= PlayScreen.BANNER_TICKS


func _aim_words() -> String:
	var friend := _level.actors.find_custom(func(actor: Actor) -> bool: return actor.role == "friend")
	var words := _bundle.text("need-clock")
	if _race.aim.won_by() == "champion":
		words = _bundle.text("need-champion", _bundle.cast_name(_race.champion.actor.cast))
	elif _race.aim.won_by() != "clock":
		words = _bundle.text("need-first" if _race.aim.lowest_place() == 1 else "need-place", _race.aim.lowest_place())
	if friend < 0:
		return words
	return "%s\n%s" % [words, _bundle.text("need-friend", _bundle.cast_name(_level.actors[friend].cast))]


func _tell(words: String, ticks: int) -> void:
	_news.text = words
	_news_until = _level.ticks + ticks


func _on_happened(event: StringName, _actor: Actor, _points: int) -> void:
	if event == &"lap-done":
		_tell(_bundle.text(_level.event_item, _race.laps_done + 1), NEWS_TICKS)
	elif event == &"race-began":
		_tell(_bundle.text("go"), Race.LIGHT_TICKS * 2)


func _draw() -> void:
	super()
	for rival: Motorist in _race.rivals:
		_draw_dot(_race.share_at(rival.at.x), 1, "muted")
	_draw_dot(_race.progress(), 2, "paper")
	if _race.clock < Race.LIGHT_TICKS:
		var lit := Race.LIGHTS - floori(float(_race.countdown) / Race.LIGHT_TICKS)
		_bundle.sprite("race-lights").draw_centred(self, LIGHTS_AT, Race.LIGHTS + 1 if _race.is_under_way() else lit)


func _draw_dot(share: float, radius: float, colour: String) -> void:
	var dot := Rect2(TRACK.position + Vector2(roundf(TRACK.size.x * share), 1), Vector2.ONE).grow(radius)
	draw_rect(dot.grow(1), _bundle.colour("ink"))
	draw_rect(dot, _bundle.colour(colour))
