## A level as it is edited: tile layers, actors and hints, in any groups. Any other node is scenery.
class_name LevelScene
extends Node2D

## Nodes in this group are shown only in the editor, in place of what the game draws by itself.
const PREVIEW := &"preview"

## Is shown as the level begins, and on the map.
@export var title := ""
@export_enum("day", "dawn", "dusk", "night") var light_at_start := "day"
@export_enum("day", "dawn", "dusk", "night") var light_at_end := "day"


## It enters the tree only when it is run by itself, with F6.
func _ready() -> void:
	Main.trial = load(scene_file_path)
	get_tree().change_scene_to_file.call_deferred(ProjectSettings.get_setting("application/run/main_scene"))


## Where a node is in the level, whatever it is grouped under.
static func place_of(node: Node) -> Transform2D:
	if not node or node is LevelScene:
		return Transform2D.IDENTITY
	return place_of(node.get_parent()) * (node.transform if node is Node2D else Transform2D.IDENTITY)


func actors() -> Array[Node]:
	return _all(Actor)


func layers() -> Array[Node]:
	return _all(TileMapLayer)


## As a Game describes a level, apart from its tiles and actors.
func describe() -> Dictionary:
	var hints: Array[Dictionary] = []
	for hint: Hint in _all(Hint):
		hints.append({"teach": hint.teach, "x": place_of(hint).origin.x, "y": place_of(hint).origin.y})
	return {"name": title, "light": [light_at_start, light_at_end], "hints": hints}


## Gives up its actors to a Level, for play.
func take_level() -> Level:
	var level := Level.new()
	level.name = name
	# The stage draws the actors.
	level.visible = false
	level.tiles = TileMarks.read(layers())
	# Places are read first, since an actor may be grouped under another.
	var places: Dictionary[Actor, Vector2] = {}
	for actor: Actor in actors():
		places[actor] = place_of(actor).origin
	for actor: Actor in places:
		actor.owner = null
		actor.get_parent().remove_child(actor)
		actor.position = places[actor]
		ActorScene.tidy(actor)
		level.add_child(actor, true)
	return level


## Gives up all that is only looked at.
func take_scenery() -> Scenery:
	take_level().free()
	for node: Node in _all(Node).filter(func(each: Node) -> bool: return each.is_in_group(PREVIEW)):
		if is_instance_valid(node):
			node.free()
	for layer: TileMapLayer in layers():
		TileMarks.erase_drawn_by_game(layer)
	var scenery := Scenery.new()
	for node: Node in _all(Node):
		node.owner = null
	for child: Node in get_children():
		child.reparent(scenery, false)
	return scenery


func _all(type: Variant) -> Array[Node]:
	return find_children("*", "", true, false).filter(func(node: Node) -> bool: return is_instance_of(node, type))
