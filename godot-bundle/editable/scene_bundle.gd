## A Bundle that is read from a project's own scenes, pictures and data.
class_name SceneBundle
extends Bundle

const GAME := "res://game.json"
const PICTURES := "res://art/pictures.json"
const DEMO := "res://runtime/demo.json"
const ACTOR := "res://actors/%s.tscn"

## If it is not, the reason has been reported.
var is_playable := true

var _scenes: Array[PackedScene] = []
var _has_demo := false
var _pictures: Dictionary[String, Texture2D] = {}


func _init(main: Main) -> void:
	var header := _read(PICTURES).merged(_read(GAME))
	_adopt(header)
	# A backdrop may be repainted with holes, so nothing behind one is left undrawn.
	for layer: Dictionary in data.get("backdrop", []):
		layer.solidFrom = layer.picture[-1]
	_scenes = main.levels.filter(func(scene: PackedScene) -> bool: return scene != null)
	game.merge({"title": main.title, "story": main.story, "ending": main.ending, "assist": main.assist})
	game.merge({"lives": null, "cast": _read_cast(header.names), "levels": []})
	if main.lives > 0:
		game.lives = main.lives
	if _scenes.is_empty():
		_refuse("Main has no levels.")
	var played := [game.seed, game.lives, game.rules, game.cast]
	for scene: PackedScene in _scenes:
		played.append(_survey(scene))
	# A save from before a change to any of this resumes at the start of its level.
	data.playHash = var_to_str(played).md5_text()
	data.saveKey = ""


func new_play() -> Play:
	return Play.new(game, _make_level)


func scenery(level_index: int) -> Node2D:
	var scene: LevelScene = _scenes[level_index].instantiate()
	var taken := scene.take_scenery()
	scene.free()
	return taken


func has_demo() -> bool:
	return _has_demo


func integers(values: Array) -> PackedInt32Array:
	return PackedInt32Array(values)


## `picture` starts with a path.
func texture(picture: Array) -> Texture2D:
	if not _pictures.has(picture[0]):
		_pictures[picture[0]] = load(picture[0])
	return _pictures[picture[0]]


## As a resource, so that an export of the project takes it along.
func _read(path: String) -> Dictionary:
	return load(path).data.duplicate(true)


func _read_cast(names: Dictionary) -> Array:
	var cast := []
	for id: String in names:
		var actor: Actor = load(ACTOR % id).instantiate()
		cast.append(ActorScene.describe(actor).merged({"name": names[id]}))
		actor.free()
	return cast


## Adds a level to the Game, and returns all in it that decides play.
func _survey(packed: PackedScene) -> Array:
	var scene: LevelScene = packed.instantiate()
	game.levels.append(scene.describe())
	var level := scene.take_level()
	var played := [level.tiles]
	var names := PackedStringArray()
	for actor: Actor in level.get_children():
		played.append([actor.name, actor.position, ActorScene.describe(actor)])
		names.append(actor.name)
		if not has_sprite(actor.cast):
			_refuse('%s: the cast "%s" of %s is not in %s.' % [packed.resource_path, actor.cast, actor.name, PICTURES])
	if not level.get_children().any(func(actor: Actor) -> bool: return actor.role == "hero"):
		_refuse("%s has no hero." % packed.resource_path)
	if game.levels.size() == 1:
		var demo := _read(DEMO)
		data.guides = demo.guides
		_has_demo = "\n".join(level.tiles + names).md5_text() == demo.layout
	level.free()
	scene.free()
	return played


func _make_level(index: int) -> Level:
	var scene: LevelScene = _scenes[index].instantiate()
	var level := scene.take_level()
	scene.free()
	LevelBuilder.introduce_cast(level, game.cast)
	for actor: Actor in level.get_children():
		if actor.has_node("goods"):
			level.prices[actor.cast] = actor.get_node("goods").price
	return level


func _refuse(reason: String) -> void:
	is_playable = false
	push_error(reason)
