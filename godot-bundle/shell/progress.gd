## What is kept of one game between sittings. Players keep these, so every format ever written must stay readable.
class_name Progress
extends RefCounted

const FORMAT := 1
const FULL_VOLUME := 10
const MOST_SET_ASIDE := 100_000

var best := 0
var best_endless := 0
## The most stars ever earned in each level.
var stars: Array[int] = []
var volume := 7
var reduced_motion := false
## Whether the player has switched assist the other way from how the Game starts it.
var assist_switched := false
## The level of the unfinished attempt, or -1.
var level := -1
var damaged := false
## What the stage keeps for itself, which is no part of play.
var view := {}

var _play_hash := ""
var _snapshot := ""
## A save that could not be read is carried along, in case someone can mend it.
var _set_aside := ""


func _init(text := "") -> void:
	if text.is_empty():
		return
	var json := JSON.new()
	damaged = json.parse(text) != OK or json.data is not Dictionary or _field(json.data, "format", 0.0) != FORMAT
	if damaged:
		_set_aside = text.left(MOST_SET_ASIDE)
		return
	var saved: Dictionary = json.data
	best = _field(saved, "best", 0.0)
	best_endless = _field(saved, "bestEndless", 0.0)
	volume = clampi(_field(saved, "volume", float(volume)), 0, FULL_VOLUME)
	reduced_motion = _field(saved, "reducedMotion", false)
	assist_switched = _field(saved, "assistSwitched", false)
	level = _field(saved, "level", -1.0)
	view = _field(saved, "view", {})
	_play_hash = _field(saved, "playHash", "")
	for count: Variant in _field(saved, "stars", []):
		stars.append(clampi(count, 0, 3) if count is float else 0)
	var snapshot: String = _field(saved, "snapshot", "")
	if snapshot.md5_text() == _field(saved, "checksum", ""):
		_snapshot = snapshot
	damaged = _snapshot != snapshot
	_set_aside = snapshot.left(MOST_SET_ASIDE) if damaged else _field(saved, "setAside", "")


func to_text() -> String:
	var saved := {
		"format": FORMAT,
		"best": best,
		"stars": stars,
		"volume": volume,
		"reducedMotion": reduced_motion,
		"assistSwitched": assist_switched,
		"level": level,
		"view": view,
		"playHash": _play_hash,
		"snapshot": _snapshot,
		"checksum": _snapshot.md5_text(),
	}
	if best_endless > 0:
		saved.bestEndless = best_endless
	if _set_aside:
		saved.setAside = _set_aside
	return JSON.stringify(saved)


func take_settings(other: Progress) -> void:
	volume = other.volume
	reduced_motion = other.reduced_motion


func note(play: Play, play_hash: String) -> void:
	if play.is_endless():
		best_endless = maxi(best_endless, 0 if play.assisted else play.score)
		return
	best = maxi(best, play.score)
	stars.resize(play.stars.size())
	for index: int in stars.size():
		stars[index] = maxi(stars[index], play.stars[index])
	level = -1 if play.phase == "won" and not play.lasts() else play.level_index
	_play_hash = play_hash
	_snapshot = "" if play.is_over() and not play.lasts() else Marshalls.variant_to_base64(play.snapshot())


## Carries on exactly where play stopped, or from the start of that level if the game has been changed since.
## A game that lasts keeps whatever of its snapshot still fits.
func resume(play: Play, play_hash: String) -> void:
	if (play_hash == _play_hash or play.lasts()) and not _snapshot.is_empty():
		play.restore(Marshalls.base64_to_variant(_snapshot))
		if play.is_over():
			play.carry_on()
	else:
		play.start(clampi(level, 0, play.stars.size() - 1))


## The furthest level that may be chosen on the map.
func last_open_level(levels: int) -> int:
	var unfinished := stars.find(0)
	return clampi(maxi(level, unfinished if unfinished >= 0 else stars.size()), 0, levels - 1)


func total_stars() -> int:
	return stars.reduce(func(sum: int, count: int) -> int: return sum + count, 0)


static func _field(saved: Dictionary, key: String, otherwise: Variant) -> Variant:
	return saved[key] if typeof(saved.get(key)) == typeof(otherwise) else otherwise
