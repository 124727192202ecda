## Hearts, coins, lives, the wave and the score along the top, and what is announced across the map.
class_name DefenceHud
extends Hud

const NEWS_STEPS := 110
const BOSS_BAR := Rect2(170, 19, 140, 4)

var _defence: Defence
var _news: Caption


func _init(bundle: Bundle, play: Play) -> void:
	super(bundle, play)
	_defence = play.level.judge
	_news = Caption.add(self, bundle, "", Vector2(Screen.MIDDLE, 56), "accent", 2)


func refresh() -> void:
	_news.text = _bundle.text(_headline()) if _headline() else ""
	queue_redraw()


func _headline() -> String:
	var invasion := _defence.invasion
	if _play.level.hero.gone:
		return "overrun" if _play.lives != 0 else ""
	var is_fresh := _defence.steps - invasion.wave_began_at < NEWS_STEPS and _play.level.ticks > PlayScreen.BANNER_TICKS
	if invasion.wave < invasion.wave_count() or not is_fresh or _defence.is_won():
		return ""
	var has_boss := invasion.plans.any(func(plan: DefenceRaid) -> bool: return plan.is_boss)
	return "boss-wave" if has_boss else "last-wave"


func _draw() -> void:
	var x := _draw_count(4, "heart-full", str(_health.left() if _health else 0), "paper")
	x = _draw_count(x, "defence-coin", str(_defence.coins), "accent")
	if _play.lives != Play.UNLIMITED and not _play.assisted:
		_bundle.write(self, _bundle.text("tries", _play.lives), Vector2(x + 2, 1))
	var task := _defence.task()
	var invasion := _defence.invasion
	var boss := invasion.boss_row()
	var words := (
		_bundle.cast_name(invasion.plans[invasion.raids[boss]].cast) if boss >= 0 else _bundle.text(task[0], task[1])
	)
	var half := ceilf(_bundle.font.width(words) / 2.0) + 5
	Plate.fill(self, Rect2(Screen.MIDDLE - half, 1, half * 2, 15), _bundle.colour("ink"))
	_bundle.write(self, words, Vector2(Screen.MIDDLE, 1), "paper", 0.5)
	_bundle.write(self, "%06d" % _play.score, Vector2(475, 1), "paper", 1)
	if boss >= 0:
		var left := 1 - invasion.wounds[boss] / invasion.plans[invasion.raids[boss]].health
		Plate.gauge(self, _bundle, BOSS_BAR, left)


## Returns where the next one can begin.
func _draw_count(x: float, icon: String, count: String, colour_name: String) -> float:
	var width := maxi(_bundle.font.width(count), 14) + 24
	Plate.fill(self, Rect2(x, 1, width, 15), _bundle.colour("ink"))
	_bundle.sprite(icon).draw_centred(self, Vector2(x + 9, 9))
	_bundle.write(self, count, Vector2(x + 19, 1), colour_name)
	return x + width + 4
