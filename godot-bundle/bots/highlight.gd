## Finds the stretch of the expert's first level that is most worth showing. The expert plays it the same way again.
extends RefCounted

const LONGEST_SEARCH_SECONDS := 130
const SETBACKS: Array[StringName] = [&"hero-hurt", &"hero-fell", &"down", &"raided", &"slipped"]
## These show what the game is about.
const PAYOFFS: Array[StringName] = [&"collected", &"enemy-defeated", &"gathered"]
const PAYOFF_WEIGHT := 3.0
const SETBACK_WEIGHT := 30.0

var _bundle: Bundle
## What happened in each second.
var _seconds: Array[Array] = []


func _init(bundle: Bundle) -> void:
	_bundle = bundle


func best_start(length_ticks: int) -> int:
	_rehearse()
	var length := ceili(float(length_ticks) / Play.TICKS_PER_SECOND)
	var best := 0
	for start: int in range(1, _seconds.size() - length):
		if _interest(start, length) > _interest(best, length):
			best = start
	return best * Play.TICKS_PER_SECOND


func _rehearse() -> void:
	var play := Play.new(_bundle.game)
	play.start(0)
	play.happened.connect(func(event: StringName, _actor: Actor, _points: int) -> void: _seconds[-1].append(event))
	var bot := Bot.create(_bundle.game.kind, "expert", play, _bundle.guides(), 0)
	while play.phase in ["playing", "down"] and play.ticks < LONGEST_SEARCH_SECONDS * Play.TICKS_PER_SECOND:
		if play.ticks % Play.TICKS_PER_SECOND == 0:
			_seconds.append([])
		play.tick(bot.next_input())
	play.free()


## Many sorts of event count for more than many of one sort, and a second in which nothing happens counts against.
func _interest(start: int, length: int) -> float:
	var counts: Dictionary[StringName, int] = {}
	var interest := 0.0
	for events: Array in _seconds.slice(start, start + length):
		interest -= float(events.is_empty())
		for event: StringName in events:
			counts[event] = counts.get(event, 0) + 1
	for event: StringName in counts:
		interest += sqrt(counts[event]) * (PAYOFF_WEIGHT if event in PAYOFFS else 1.0)
		interest -= SETBACK_WEIGHT * float(event in SETBACKS)
	return interest
