## What the room asks of the hero, and otherwise what the exit does.
class_name RoomTaskBar
extends TaskBar


func _words(arena: Component) -> String:
	var room := Dungeon.of(_level).current
	var ordeal: Ordeal = room.actor.part(&"ordeal")
	var exit := _level.exit
	if ordeal and not ordeal.is_over():
		return _bundle.text("seconds-left", ordeal.seconds_left())
	if arena:
		return super(arena)
	var is_counting := exit != null and exit.done() < exit.count and exit.needs not in ["boss-defeated", "survived"]
	var tasks := PackedStringArray([super(arena)] if is_counting else [])
	if room.sort == "arena" and not room.cleared:
		var waves := room.waves()
		if room.wave in waves:
			tasks.insert(0, _bundle.text("wave", "%d/%d" % [waves.find(room.wave) + 1, waves.size()]))
	elif room.is_sealed():
		tasks.insert(0, _bundle.text("sealed"))
	elif exit and not is_counting and not exit.reached:
		tasks.append(_bundle.text(_errand(exit)))
	return "   ".join(tasks)


func _errand(exit: Exit) -> String:
	if exit.actor.role == "friend":
		return "task-friend" if exit.actor.part(&"captive") else "task-fetch"
	if exit.is_open():
		return "exit-open" if exit.actor in _level.awake else "task-exit"
	return "task-boss-defeated" if exit.needs == "boss-defeated" else "task-exit"
