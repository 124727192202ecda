## Turns a level of a Game into a node tree.
class_name LevelBuilder
extends RefCounted


static func build(game: Dictionary, index: int) -> Level:
	var data: Dictionary = game.levels[index]
	var level := Level.new()
	level.name = data.id
	level.tiles = PackedStringArray(data.tiles)
	var members := {}
	for member: Dictionary in game.cast:
		members[member.id] = member
	introduce_cast(level, game.cast)
	var kits := {}
	for placed: Dictionary in data.actors:
		var member: Dictionary = members[placed.cast]
		var actor := Actor.new()
		actor.name = placed.id
		actor.cast = member.id
		actor.role = member.role
		var box: Dictionary = placed.get("box", member.box)
		actor.box = Vector2(box.width, box.height)
		actor.position = Vector2(placed.x, placed.y)
		level.add_child(actor)
		actor.owner = level
		var components: Dictionary = member.components.merged(placed.get("components", {}), true)
		var names := components.keys()
		if not kits.has(names):
			kits[names] = _kit_of(components)
		_equip(actor, kits[names], components)
	return level


## Tells a level of the cast members that play can bring in without a node.
static func introduce_cast(level: Level, cast: Array) -> void:
	var parts := {}
	level.set_meta(&"parts", parts)
	for member: Dictionary in cast:
		parts[member.id] = member.components
		level.crowd_boxes[member.id] = Vector2(member.box.width, member.box.height)
		if member.components.has("goods"):
			level.prices[member.id] = int(member.components.goods.price)


## A cast member's components and their parameters, as the Game has them, for one who has no node.
static func parts_of(level: Level, id: String) -> Dictionary:
	return level.get_meta(&"parts", {}).get(id, {})


## The components' scripts, in the order in which they tick. Finding these for every actor would slow each toggle.
static func _kit_of(components: Dictionary) -> Dictionary[String, GDScript]:
	var kit: Dictionary[String, GDScript] = {}
	for name: String in Registry.components:
		if components.has(name):
			kit[name] = load(Registry.components[name])
	return kit


static func _equip(actor: Actor, kit: Dictionary[String, GDScript], components: Dictionary) -> void:
	for name: String in kit:
		var component: Component = kit[name].new()
		component.name = name
		for parameter: String in components[name]:
			component.set(parameter.to_snake_case(), components[name][parameter])
		actor.add_child(component)
		component.owner = actor.owner
