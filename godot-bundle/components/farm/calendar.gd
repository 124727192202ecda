## Keeps the hour, the day and the weather.
class_name Calendar
extends FarmPart

const FIRST_HOUR := 6.0
const LAST_HOUR := 22.0

@export var day_seconds := 90
@export var rain_percent := 20

## Counted from 0, as are the seasons that have gone by.
var day := 0
var season := 0
var day_ticks := 0
var is_wet := false
var dropped_off := false


func work(_input: InputRecord) -> void:
	day_ticks += 1
	if day_ticks % Play.TICKS_PER_SECOND == 0:
		for pest: Pest in farm.all(&"pest"):
			pest.watch_clock()
	if hour() >= LAST_HOUR:
		sleep(true)


func hour() -> float:
	return lerpf(FIRST_HOUR, LAST_HOUR, float(day_ticks) / (day_seconds * Play.TICKS_PER_SECOND))


func sleep(in_the_field := false) -> void:
	dropped_off = in_the_field
	day += 1
	day_ticks = 0
	season = farm.ledger.goals_met
	is_wet = not is_wet and level.random.randi_range(0, 99) < rain_percent
	for part: FarmPart in farm.parts:
		part.on_morning()
	var walk: Walk = level.hero.part(&"walk")
	walk.put(Yard.spot(farm.station("sleep").cells()[0] + Vector2i.LEFT))
	walk.face(Vector2i.DOWN)
	farm.counter.open("morning")
	farm.report(&"woke", level.hero.position)
