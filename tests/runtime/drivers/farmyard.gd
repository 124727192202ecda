## Plays each case's steps on a farm, and reports how it stands after each. See tests/farm/farmyard.ts for the steps.
extends Driver

var _play: Play
var _farm: Farm
var _input := InputRecord.new()


func run() -> Variant:
	return job.cases.map(func(steps: Array) -> Array: return steps.map(_take))


func _take(step: Dictionary) -> Dictionary:
	if step.has("game"):
		_load(step)
	var walk: Walk = _play.level.hero.part(&"walk")
	if step.has("stand"):
		walk.put(Yard.spot(Vector2i(step.stand.x, step.stand.y)))
		walk.face(Vector2i(step.get("face", [0, 1])[0], step.get("face", [0, 1])[1]))
	_farm.ledger.coins = step.get("coins", _farm.ledger.coins)
	for item: String in step.get("bag", {}):
		_farm.ledger.bag[item] = int(step.bag[item])
	for _press: int in int(step.get("press", 0)):
		_ticks(1, InputRecord.JUMP)
		_ticks(Counter.DEAF_TICKS, 0)
	if step.has("choose"):
		_input.choice = _farm.counter.rows().find(step.choose)
		_ticks(2, 0)
	_input.move = Vector2(step.get("x", 0), step.get("y", 0))
	var before := _play.level.count(step.get("until", ""))
	for _tick: int in int(step.get("ticks", 0)):
		if _play.level.count(step.get("until", "")) == before:
			_ticks(1, step.get("held", 0))
	_input.move = Vector2.ZERO
	if step.has("reel"):
		_reel(step.reel)
	if step.has("follow"):
		walk.put(_play.level.get_node(step.follow).position)
		_ticks(1, 0)
	return _report().merged({"save": _save()} if step.has("keep") else {})


func _load(step: Dictionary) -> void:
	var progress := Progress.new(_save() if step.has("carry") else step.get("save", ""))
	job.game = step.game
	_input = InputRecord.new()
	_play = new_play()
	progress.resume(_play, "after")
	_farm = Farm.of(_play.level)


func _save() -> String:
	var progress := Progress.new()
	progress.note(_play, "before")
	return progress.to_text()


func _ticks(count: int, held: int) -> void:
	for _tick: int in count:
		_input.hold(held)
		_play.tick(_input)
		_input.choice = -1


func _reel(in_time: bool) -> void:
	var angler: Angler = _play.level.hero.part(&"angler")
	while _play.level.ticks < angler.bite_at + Angler.DEAF_TICKS or angler.would_land(_play.level.ticks + 1) != in_time:
		_ticks(1, 0)
	_ticks(1, InputRecord.JUMP)
	_ticks(Counter.DEAF_TICKS, 0)


func _report() -> Dictionary:
	var level := _play.level
	var field := _farm.field
	var plots := {}
	for plot: int in field.sown.size():
		if field.tilled[plot]:
			var key := "%d,%d" % [field.plots()[plot].x, field.plots()[plot].y]
			plots[key] = {"crop": field.sown[plot], "wet": field.wet[plot] == 1}
			plots[key].stage = field.stage(plot) if field.sown[plot] else -1
	var visitors := _farm.all(&"visitor").filter(func(visitor: Visitor) -> bool: return visitor.job() != &"")
	var report := {
		"phase": _play.phase,
		"counts": level.counts.duplicate(),
		"plots": plots,
		"hour": _farm.calendar.hour(),
		"showing": _farm.counter.showing,
		"rows": _farm.counter.rows(),
		"at": {"x": level.hero.position.x, "y": level.hero.position.y},
		"heading": [level.hero.part(&"walk").heading.x, level.hero.part(&"walk").heading.y],
		"indoors": _farm.is_indoors(level.hero.position),
		"job": level.hero.part(&"farmhand").job(),
		"order": Snapshot.take(visitors[0]) if visitors else null,
		"felled": _farm.all(&"source").filter(func(source: Source) -> bool: return source.days_away > 0).size(),
	}
	return report.merged(Snapshot.take(_farm.ledger)).merged(Snapshot.take(_farm.calendar))
