## The bar along the bottom: the next wave or what the lit card does, the buttons, and over it the lesson of the moment.
class_name DefenceBar
extends TaskBar

const TEXT_Y := 249.0
const MOST_PREVIEWED := 5

var _defence: Defence
var _planner: Planner
var _is_first_map: bool


func _init(bundle: Bundle, level: Level, is_first_map: bool) -> void:
	super(bundle, level)
	_defence = level.judge
	_planner = level.hero.part(&"planner")
	_is_first_map = is_first_map
	_caption.position.y = DefencePanel.BAR.position.y - 16
	_caption.colour_name = "paper"


func refresh() -> void:
	var lesson := "" if _defence.is_won() or _level.hero.gone else _lesson()
	_caption.text = _bundle.text(lesson) if lesson else ""
	queue_redraw()


func _lesson() -> String:
	var invasion := _defence.invasion
	if invasion.wave == 0 and _defence.countdown == Defence.WAITING:
		return "choose" if _planner.is_open else "build"
	for plan: DefenceRaid in invasion.plans_of(invasion.wave + 1) if _defence.can_call() else []:
		var is_known := func(other: DefenceRaid) -> bool: return other.wave < plan.wave and other.strain == plan.strain
		var is_news := _is_first_map or plan.flies
		if plan.is_boss or (is_news and plan.strain != "plain" and not invasion.plans.any(is_known)):
			return "meet-" + ("boss" if plan.is_boss else plan.strain)
	if not _is_first_map:
		return ""
	if _defence.windfall.casts and _level.count(&"collected") == 0:
		return "gather"
	if invasion.wave > 1 and _level.count(&"upgraded") == 0 and _defence.coins >= 30:
		return "improve"
	return "hurry" if invasion.wave == 2 and not _defence.is_fast else ""


func _draw() -> void:
	var bar := DefencePanel.BAR
	draw_rect(bar, _bundle.colour("ink"))
	draw_rect(Rect2(bar.position, Vector2(bar.size.x, 1)), _bundle.colour("muted"))
	var done := roundf(bar.size.x * clampf(_defence.progress(), 0, 1))
	draw_rect(Rect2(bar.position, Vector2(done, 1)), _bundle.colour("accent"))
	if _planner.is_open:
		_draw_offer(_planner.offers()[_planner.lit])
	else:
		_draw_preview()
	var seconds := ceili(_defence.countdown / float(Play.TICKS_PER_SECOND))
	_draw_button(DefencePanel.CALL, 0, _defence.can_call(), str(seconds) if seconds > 0 else "")
	_draw_button(DefencePanel.SPEED, 1, _defence.is_fast)
	_draw_button(DefencePanel.PAUSE, 2, false)


func _draw_offer(offer: PlotOffer) -> void:
	var words := _bundle.text(
		"job-" + offer.design.job if offer.act == "build" else offer.act, _bundle.cast_name(offer.cast)
	)
	if offer.design:
		DefenceMarks.draw_badge(self, _bundle, offer.design.job, Vector2(11, TEXT_Y + 7))
	_bundle.write(self, _bundle.font.wrap(words, int(DefencePanel.CALL.position.x) - 26)[0], Vector2(20, TEXT_Y))


func _draw_preview() -> void:
	var invasion := _defence.invasion
	var is_last := invasion.wave >= invasion.wave_count()
	var label := _bundle.text("last-wave" if is_last else "next-wave")
	_bundle.write(self, label, Vector2(6, TEXT_Y), "muted")
	var x := 26.0 + _bundle.font.width(label)
	var plans := invasion.plans_of(invasion.wave + int(not is_last))
	for plan: DefenceRaid in plans.slice(-MOST_PREVIEWED):
		if plan.is_boss:
			DefenceMarks.draw_badge(self, _bundle, "boss", Vector2(x - 6, TEXT_Y + 7))
			_bundle.write(self, _bundle.text("boss-next"), Vector2(x + 2, TEXT_Y), "accent")
			return
		Sightings.about(plan.cast)
		_bundle.sprite(plan.picture).draw(self, Vector2(x, 269))
		Sightings.about("")
		DefenceMarks.draw_badge(self, _bundle, plan.strain, Vector2(x + 21, TEXT_Y))
		_bundle.write(self, "×%d" % plan.count, Vector2(x + 14, TEXT_Y + (0 if plan.strain == "plain" else 5)))
		x += 54


func _draw_button(area: Rect2, icon: int, is_lit: bool, words := "") -> void:
	Plate.frame(self, _bundle, area, "accent" if is_lit else "muted")
	_bundle.sprite("defence-button").draw_centred(self, area.get_center() - Vector2(9 if words else 0, 0), icon)
	_bundle.write(self, words, area.get_center() + Vector2(8, -7), "paper", 0.5)
