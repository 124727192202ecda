## The way that a hero who catches everything goes, tick by tick through one wave. It never outruns the hero.
##
## Good things land on it and bad things keep off it, so any mix of them can be caught and dodged at once.
class_name CatchLine
extends RefCounted

const PATTERN_TICKS := 300
const PATTERNS_IN_WAVE := 3
const LEFT := 24.0
const RIGHT := 456.0
## The lanes that each pattern goes through, from 0 to 1. In one that `stops`, things fall in a bunch at each lane.
const PATTERNS: Dictionary[String, Dictionary] = {
	"stroll": {"lanes": [0.5, 0.36, 0.5, 0.66]},
	"sweep": {"lanes": [0.12, 0.88]},
	"bow": {"lanes": [0.3, 0.75, 0.3]},
	"snake": {"lanes": [0.4, 0.15, 0.5, 0.85, 0.6]},
	"zigzag": {"lanes": [0.34, 0.66, 0.34, 0.66, 0.34]},
	"stairs": {"lanes": [0.15, 0.45, 0.35, 0.65, 0.55, 0.85]},
	"pair": {"lanes": [0.35, 0.65], "stops": true},
	"posts": {"lanes": [0.2, 0.5, 0.8], "stops": true},
	"pendulum": {"lanes": [0.35, 0.7, 0.25], "stops": true},
	"corners": {"lanes": [0.1, 0.9], "stops": true},
}
## The patterns of each of a level's three waves.
const RAINFALLS: Dictionary[String, Array] = {
	"drizzle": ["stroll pair stroll", "bow posts stroll", "sweep pair snake"],
	"ribbons": ["bow sweep sweep", "snake sweep bow", "snake stairs sweep"],
	"bunches": ["pair posts pair", "posts pendulum bow", "corners pendulum posts"],
	"zigzags": ["bow zigzag pair", "zigzag stairs pendulum", "stairs zigzag zigzag"],
	"gusts": ["stroll sweep pair", "bow posts snake", "sweep corners stairs"],
	"cloudburst": ["bow posts sweep", "zigzag pendulum snake", "stairs corners zigzag"],
}
## The share of its time at each stop in which a bunch lands.
const BUNCH := 0.35

var _lead: int
var _patterns: Array[Dictionary] = []
var _places := PackedFloat32Array()


## The first pattern begins after `lead` ticks. `pace` is in pixels a tick.
func _init(rainfall: String, wave: int, lead: int, pace: float, random: RandomNumberGenerator) -> void:
	_lead = lead
	var x := Bundle.VIEW.x / 2
	_places.resize(lead)
	_places.fill(x)
	var names: PackedStringArray = RAINFALLS.get(rainfall, RAINFALLS.drizzle)[wave].split(" ")
	var first := random.randi_range(0, int(wave > 0))
	for index: int in names.size():
		var pattern := PATTERNS[names[(first + index) % names.size()]]
		_patterns.append(pattern)
		# It is mirrored to begin on the side where the last one ended.
		var aside := x - Bundle.VIEW.x / 2
		var is_mirrored := aside > 0 if absf(aside) > 40 else random.randf() < 0.5
		for tick: int in PATTERN_TICKS:
			var lane := _lane(pattern, float(tick) / PATTERN_TICKS)
			x = move_toward(x, lerpf(LEFT, RIGHT, 1 - lane if is_mirrored else lane), pace)
			_places.append(x)


func ticks() -> int:
	return _places.size()


func x_at(clock: float) -> float:
	return _places[clampi(int(clock), 0, _places.size() - 1)]


## The tick at which something lands that is this many patterns into the wave.
func tick_of(patterns: float, is_bunched: bool) -> float:
	var pattern := _patterns[clampi(int(patterns), 0, _patterns.size() - 1)]
	var share := fposmod(patterns, 1)
	if is_bunched and pattern.has("stops"):
		var stops: float = share * pattern.lanes.size()
		share = (floorf(stops) + 1 - BUNCH + BUNCH * fposmod(stops, 1)) / pattern.lanes.size()
	return _lead + (floorf(patterns) + share) * PATTERN_TICKS


## The nearest lane to `x` that stays `room` from the line between two ticks.
func clear_of(x: float, from: float, to: float, room: float) -> float:
	var low := INF
	var high := -INF
	for tick: int in range(int(from), int(to) + 3, 3):
		low = minf(low, x_at(tick) - room)
		high = maxf(high, x_at(tick) + room)
	if x <= low or x >= high:
		return x
	var is_left := high > Bundle.VIEW.x - 8 or (low > 8 and x - low < high - x)
	return low if is_left else high


static func _lane(pattern: Dictionary, share: float) -> float:
	var lanes: Array = pattern.lanes
	if pattern.has("stops"):
		return lanes[int(share * lanes.size())]
	var along := share * (lanes.size() - 1)
	return lerpf(lanes[int(along)], lanes[int(along) + 1], fposmod(along, 1))
