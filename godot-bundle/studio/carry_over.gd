## Amends a snapshot for a Game that has been changed, wherever it would hide the change.
extends RefCounted

var _before: Dictionary
var _after: Dictionary


func _init(before: Dictionary, after: Dictionary) -> void:
	_before = before
	_after = after


## `place` is what `Shell.place` gave for the Game before.
func amend(place: Dictionary) -> void:
	var index: int = place.state.play.level_index
	if index >= _after.levels.size():
		return
	var level: Dictionary = place.state.level
	var earlier := _by_id(_before.levels[index].actors)
	var cast := [_by_id(_before.cast), _by_id(_after.cast)]
	var originals := {}
	for placed: Dictionary in _after.levels[index].actors:
		if not earlier.has(placed.id):
			continue
		var state: Dictionary = level.actors[placed.id]
		var was: Dictionary = earlier[placed.id]
		var parts := _parts(cast[1], placed)
		if _number(_parts(cast[0], was), "points") != _number(parts, "points") and state.has("health"):
			state.health.lost = 0
		if was.x != placed.x or was.y != placed.y:
			_move(state, Vector2(placed.x, placed.y))
			if cast[1][placed.cast].role == "hero":
				level.level.erase("start_point")
				level.level.erase("safe_point")
				state.erase("explorer")
				place.view = {}
		if parts.has("wave") and state.has("wave"):
			_amend_wave(state.wave, _ratios(cast, parts.wave.member))
		for part: Dictionary in parts.values() if parts.has("release") else []:
			originals[part.get("member", "")] = parts.release.member
	_amend_crowd(level.crowd, cast, originals)


func _move(state: Dictionary, home: Vector2) -> void:
	state.erase("position")
	for part: Dictionary in state.values():
		if part.get("at") is Vector2:
			part.at = home


func _amend_wave(wave: Dictionary, ratios: Dictionary) -> void:
	for index: int in wave.healths.size():
		wave.healths[index] = ceili(wave.healths[index] * ratios.points)
		wave.velocities[index] *= ratios.speed


## `originals` holds the cast member whose numbers a giant or a runt goes by.
func _amend_crowd(crowd: Dictionary, cast: Array, originals: Dictionary) -> void:
	var ratios := {}
	for row: int in crowd.casts.size():
		var id: String = crowd.casts[row]
		if cast[0].has(id) and cast[1].has(id):
			if not ratios.has(id):
				ratios[id] = _ratios(cast, originals.get(id, id))
			crowd.radii[row] *= cast[1][id].box.width / cast[0][id].box.width
			if crowd.chase_speeds[row] > 0:
				crowd.chase_speeds[row] *= ratios[id].speed
				crowd.velocities[row] *= ratios[id].speed
				crowd.points[row] *= ratios[id].points
				crowd.damages[row] = ratios[id].get("damage", crowd.damages[row])


## How many times its health and speed a cast member now has, and its `damage` if that has changed.
func _ratios(cast: Array, id: String) -> Dictionary:
	var before: Dictionary = cast[0].get(id, {}).get("components", {})
	var after: Dictionary = cast[1].get(id, {}).get("components", {})
	var ratios := {}
	for parameter: String in ["points", "speed"]:
		var was := _number(before, parameter)
		var now := _number(after, parameter)
		ratios[parameter] = now / was if was > 0 and now > 0 else 1.0
	if _number(before, "damage") != _number(after, "damage"):
		ratios.damage = _number(after, "damage")
	return ratios


## A parameter of whichever component has it, its health and harm first, or 0.
func _number(parts: Dictionary, parameter: String) -> float:
	for name: String in ["health", "harm", "pursue", "flier"] + parts.keys():
		if parts.get(name, {}).has(parameter):
			return parts[name][parameter]
	return 0.0


func _parts(cast: Dictionary, placed: Dictionary) -> Dictionary:
	return cast[placed.cast].components.merged(placed.get("components", {}), true)


func _by_id(list: Array) -> Dictionary:
	var found := {}
	for each: Dictionary in list:
		found[each.id] = each
	return found
