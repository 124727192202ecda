## Plays each of the job's cases from the start of its own game, and keeps the events of each.
class_name CaseDriver
extends Driver

var _play: Play
var _events: Array[Dictionary]


func run() -> Variant:
	return job.cases.map(_run_case)


func _run_case(case: Dictionary) -> Dictionary:
	job.game = case.game
	_events = []
	_play = new_play(case.get("level", 0))
	_play.assisted = case.get("assisted", false)
	_listen()
	var found := _play_case(case).merged({"events": _events, "digest": _play.digest()})
	_play.free()
	return found


func _play_case(_case: Dictionary) -> Dictionary:
	return {}


func _listen() -> void:
	_play.happened.connect(_on_happened)


func _on_happened(event: StringName, _actor: Actor, points: int) -> void:
	var at := _play.level.event_place
	var item := _play.level.event_item
	_events.append({"event": event, "tick": _play.ticks, "points": points, "x": at.x, "y": at.y, "item": item})


## `heard` is how many events there were before.
func _has_happened(event: String, heard: int) -> bool:
	return _events.slice(heard).any(func(past: Dictionary) -> bool: return past.event == event)


## The save is restored into the job's Game, which a case may have changed.
func _carry_on_from_a_save() -> void:
	var saved := Marshalls.variant_to_base64(_play.snapshot())
	_play.free()
	_play = Play.new(job.game)
	_play.restore(Marshalls.base64_to_variant(saved))
	_listen()
