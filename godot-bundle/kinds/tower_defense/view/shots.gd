## Draws the towers' shots, their blasts and chills, and the puffs that invaders go up in.
class_name DefenceShots
extends Node2D

const PICTURES: Dictionary[String, String] = {
	"rapid": "defence-pellet", "long": "defence-bolt", "splash": "defence-shell"
}
## The picture for each event, and how many frames it has.
const PUFFS: Dictionary[StringName, Array] = {
	&"burst": ["defence-blast", 4],
	&"enemy-defeated": ["horde-puff", 5],
	&"boss-defeated": ["defence-blast", 4],
	&"sold": ["horde-puff", 5],
	&"cleared": ["horde-puff", 5],
}
const FRAME_TICKS := 4
const CHILL_STEPS := 22.0
const MUZZLE := Vector2(0, -8)

var _bundle: Bundle
var _level: Level
var _defence: Defence
var _stamps: Stamps
var _is_shot_named := false
## Each is an event, its place and its tick.
var _puffs: Array[Array] = []


func _init(bundle: Bundle, level: Level) -> void:
	_bundle = bundle
	_level = level
	_defence = level.judge
	_stamps = Stamps.new(bundle)
	for member: Dictionary in bundle.game.cast:
		_is_shot_named = _is_shot_named or (member.id == _defence.shot and member.name != member.id)


func answer(event: StringName, at: Vector2) -> void:
	if PUFFS.has(event):
		_puffs = _puffs.filter(func(puff: Array) -> bool: return _frame_of(puff) < PUFFS[puff[0]][1])
		_puffs.append([event, at, _level.ticks])


func _frame_of(puff: Array) -> int:
	return floori(float(_level.ticks - puff[2]) / FRAME_TICKS)


func _draw() -> void:
	for puff: Array in _puffs:
		if _frame_of(puff) < PUFFS[puff[0]][1]:
			_stamps.add(PUFFS[puff[0]][0], puff[1], _frame_of(puff))
	if not _defence.is_won() and not _level.hero.gone:
		for index: int in _defence.garrison.shots.size():
			_add_shot(index)
		for plot: int in _defence.garrison.built():
			_add_chill(plot)
	_stamps.draw(self)


func _add_shot(index: int) -> void:
	var shot := _defence.garrison.shots[index]
	var design := _defence.garrison.design_on(int(shot.x))
	if not design or not PICTURES.has(design.job):
		return
	var invasion := _defence.invasion
	var target := invasion.serials.find(int(shot.y))
	var from := DefenceRoads.middle_of(int(shot.x)) + MUZZLE
	var to := _defence.garrison.shot_ends[index]
	if target >= 0 and invasion.plans[invasion.raids[target]].flies:
		to.y -= DefenceFigures.FLYING_HEIGHT
	var flown := (_defence.steps - shot.z) / maxf(1, shot.w - shot.z)
	var at := from.lerp(to, flown) - Vector2(0, flown * (1 - flown) * (90 if design.job == "splash" else 0))
	if _is_shot_named:
		_stamps.add(_defence.shot, at)
	elif design.job == "long":
		_stamps.add_turned(PICTURES.long, at, 0, from.direction_to(to))
	else:
		_stamps.add(PICTURES[design.job], at)


## A ring of snowflakes spreads to the edge of a slowing tower's range.
func _add_chill(plot: int) -> void:
	var garrison := _defence.garrison
	var design := garrison.design_on(plot)
	var spread := (_defence.steps - garrison.fired_at[plot]) / CHILL_STEPS
	if design.job != "slow" or spread >= 1:
		return
	var radius := design.reach_at(garrison.ranks[plot]) * (1 - (1 - spread) * (1 - spread) * 0.8)
	for flake: int in 8:
		var at := DefenceRoads.middle_of(plot) + Vector2.from_angle(TAU * flake / 8 + spread) * radius
		_stamps.add("defence-badge", at, DefenceMarks.BADGES.find("slow"))
