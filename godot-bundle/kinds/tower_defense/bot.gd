## Plays with the mouse: buys whatever does most for its price against the waves to come, and gathers pickups.
extends Bot

const CLICK_TICKS := 14
## What has to be saved up for is worth this much less.
const SAVING := 0.85
## It opens with the first card, as most players do, so a demo shows the tower that the maker named.
const FAVOUR := 4.0

var _level: Level
var _defence: Defence
var _planner: Planner
var _wait := 0
var _plot := -1
var _card := 0
var _price := 0
var _planned_in_wave := -1
var _forecast: DefenceForecast


func distance_left() -> float:
	return 1.0 - Referee.of(play.level).progress()


func _think() -> void:
	if _level != play.level:
		_level = play.level
		_defence = _level.judge
		_planner = _level.hero.part(&"planner")
		_forecast = DefenceForecast.new(_defence)
		_plot = -1
	input.hold(0)
	_wait -= 1
	if _wait > 0:
		return
	_wait = CLICK_TICKS + skill.reaction * (8 if random.randf() < skill.slip else 2)
	if _planner.is_open:
		_choose_card()
		return
	if _plot < 0 or _planned_in_wave != _defence.invasion.wave:
		_plan()
	if _plot >= 0 and _price <= _defence.coins:
		_click(DefenceRoads.middle_of(_plot))
	elif _defence.invasion.wave == 0 and _defence.countdown == Defence.WAITING:
		_click(DefencePanel.CALL.get_center())
	elif _defence.windfall.places and random.randf() >= skill.blindness:
		input.pointer = _defence.windfall.places[0]


func _click(at: Vector2) -> void:
	input.pointer = at
	input.hold(InputRecord.POINTER | InputRecord.MOUSE)


func _choose_card() -> void:
	var offers := _planner.offers()
	if _planner.cursor == _plot and _card < offers.size() and offers[_card].price <= _defence.coins:
		_click(_planner.card_area(_card).get_center())
	else:
		input.hold(InputRecord.DASH)
	_plot = -1


## A careless player goes by the look of a plot, and by no sums.
func _plan() -> void:
	var is_careless: bool = random.randf() < skill.blindness
	var best := 0.0
	_forecast.take_stock()
	_planned_in_wave = _defence.invasion.wave
	_plot = -1
	for plot: int in DefenceRoads.PLOTS:
		var offers := PlotOffer.on(_defence, plot)
		for card: int in offers.size():
			var offer := offers[card]
			if offer.act not in ["build", "upgrade"]:
				continue
			var gain := _forecast.gain(plot, offer.design, offer.rank)
			var value := (random.randf() if is_careless and gain > 0 else gain) / offer.price
			value *= 1.0 if offer.price <= _defence.coins else SAVING
			value *= (
				FAVOUR if offer.design == _defence.garrison.offered.front() and _level.count(&"built") == 0 else 1.0
			)
			if value > best and (offer.price <= _defence.coins or _planned_in_wave > 0):
				best = value
				_plot = plot
				_card = card
				_price = offer.price
