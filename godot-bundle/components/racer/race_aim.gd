## What a race asks of the hero at the line, and whether they are on course for it. It keeps no state of its own.
class_name RaceAim
extends RefCounted

## The clock allows for getting up to speed.
const STARTING_TICKS := 90

var _race: Race


func _init(race: Race) -> void:
	_race = race


## One of `place`, `first`, `champion` and `clock`.
func won_by() -> String:
	if _race.rivals.is_empty():
		return "clock"
	return "place" if _race.heat.won_by == "champion" and not _race.champion else _race.heat.won_by


## Last place never wins.
func lowest_place() -> int:
	return 1 if won_by() == "first" else mini(_race.top_places, _race.rivals.size())


func ticks_left() -> int:
	var allowed := _race.laps_due() * _race.circuit.lap / _race.drive.top() * _race.clock_percent / 100
	return roundi(allowed) + STARTING_TICKS - _race.clock


## Whether the hero would win, were the line here.
func is_winning() -> bool:
	match won_by():
		"clock":
			return ticks_left() > 0
		"champion":
			return _race.drive.at.x > _race.champion.at.x
	return _race.place <= lowest_place()


## The star for doing better than is asked: first place, or a time where that would be no more.
func feat() -> Array:
	if _race.rivals and won_by() != "first":
		return ["star-first", "", _race.place == 1]
	var seconds := ceili(_race.laps * _race.circuit.lap / _race.drive.speed)
	return ["star-seconds", seconds, _race.clock < seconds * Play.TICKS_PER_SECOND]
