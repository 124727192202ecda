## Shows a field from above: the ground, the horde and the weapons, and over them all the hero and what is fired.
extends OverheadStage

const HINT_TICKS := 270
const FIRST_HINT_AT := 20

var _ground: HordeGround
var _weapons: HordeWeaponView
var _marks: HordeMarks


func _init(bundle: Bundle, play: Play, sounds: Sounds) -> void:
	super(bundle, play, sounds)
	_scenery.light_seconds = float(HordeRun.of(_level).ticks) / Play.TICKS_PER_SECOND
	_ground = HordeGround.new(bundle, _level)
	_weapons = HordeWeaponView.new(bundle, _level)
	_cast.behind.add_child(_ground)
	_cast.crowd.chasers.show_behind_parent = false
	_cast.crowd.chasers.reparent(_cast.behind)
	for layer: Node in [_weapons, _marks]:
		_cast.behind.add_child(layer)


func tick() -> void:
	super()
	_weapons.tick()


func show_frame(between: float) -> void:
	# While cards are shown, the last two ticks are not a motion.
	var moment := 1.0 if HordeRun.of(_level).draft.holds_play() else between
	super(moment)
	var hero := _cast.drawn_at(_level.hero).round() - Vector2(0, roundf(_level.hero.box.y / 2))
	_ground.show_frame(Rect2(corner, Bundle.VIEW), moment, hero)
	_weapons.show_frame(moment, hero, reduced_motion)
	_marks.show_frame(moment, _cast.drawn_at(_level.hero).round())


func _new_juice(sounds: Sounds) -> Juice:
	_marks = HordeMarks.new(_bundle, _level)
	var juice := HordeJuice.new(_bundle, sounds, _cast, _particles)
	juice.watch(_level, _marks)
	return juice


## Hints come one after another at the start, under the hero.
func _choose_hint() -> Dictionary:
	var index := floori(float(_level.ticks - FIRST_HINT_AT) / HINT_TICKS)
	if index < 0 or index >= _hints.size() or HordeRun.of(_level).draft.holds_play():
		return {}
	var at := _cast.drawn_at(_level.hero).round()
	return {"teach": _hints[index].teach, "x": at.x, "y": at.y + 56}
