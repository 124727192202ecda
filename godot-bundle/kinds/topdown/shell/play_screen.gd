## The game itself, with a map of the rooms, the keys in hand, and a call for each wave.
extends SteeredScreen

const CALL_TICKS := 100
## Words and the map fade while the hero is under them, which is when the hero's feet are in these parts of the view.
const OVER_TASK := Rect2(130, 0, 220, 38)
const OVER_MAP := Rect2(410, 0, 70, 72)
const FADED := 0.3

var _map: Minimap
var _call: Caption
var _call_until := 0


func open() -> void:
	_map = Minimap.new(bundle, shell.play.level)
	overlay.add_child(_map)
	_call = Caption.add(overlay, bundle, "", Vector2(MIDDLE, 84), "accent", 2)
	shell.play.happened.connect(_on_happened)
	super()


func refresh() -> void:
	super()
	_map.refresh()
	var hero := shell.play.level.hero.position - shell.stage.corner
	_task.modulate.a = FADED if OVER_TASK.has_point(hero) else 1.0
	_map.modulate.a = FADED if OVER_MAP.has_point(hero) else 1.0
	_call.visible = shell.play.level.ticks < _call_until and shell.play.phase == "playing"


func make_hud() -> Hud:
	return RoomHud.new(bundle, shell.play)


func make_task_bar() -> TaskBar:
	return RoomTaskBar.new(bundle, shell.play.level)


func _on_happened(event: StringName, actor: Actor, _points: int) -> void:
	if event != &"wave-began" and event != &"boss-called":
		return
	var room: Chamber = Dungeon.of(actor.level).current
	var waves := room.waves()
	_call.text = bundle.text("last-wave" if waves and room.wave == waves[-1] else "wave", waves.find(room.wave) + 1)
	for foe: Foe in room.foes:
		if foe.is_boss() and event == &"boss-called":
			_call.text = bundle.cast_name(foe.actor.cast)
	_call_until = actor.level.ticks + CALL_TICKS
