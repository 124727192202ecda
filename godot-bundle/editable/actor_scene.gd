## Reads an actor as it was left in the editor.
class_name ActorScene
extends RefCounted


## Play finds components by name and ticks them in order, so this names and orders them by their scripts.
static func tidy(actor: Actor) -> void:
	var components := _components(actor)
	for child: Node in actor.get_children():
		child.owner = null
		if child in components.values():
			actor.remove_child(child)
	for component_name: String in components:
		components[component_name].name = component_name
		actor.add_child(components[component_name])


## As a Game describes a cast member.
static func describe(actor: Actor) -> Dictionary:
	var components := {}
	var nodes := _components(actor)
	for component_name: String in nodes:
		components[component_name] = _parameters(nodes[component_name])
	return {
		"id": actor.cast,
		"role": actor.role,
		"box": {"width": actor.box.x, "height": actor.box.y},
		"components": components,
	}


## The runtime's own come first, in their order, and then any that were written for this game.
static func _components(actor: Actor) -> Dictionary[String, Node]:
	var found: Dictionary[String, Node] = {}
	for child: Node in actor.get_children():
		if child is Component:
			var listed: Variant = Registry.components.find_key(child.get_script().resource_path)
			found[listed if listed else String(child.name)] = child
	var ordered: Dictionary[String, Node] = {}
	for component_name: String in Registry.components.keys() + found.keys():
		if found.has(component_name):
			ordered[component_name] = found[component_name]
	return ordered


static func _parameters(component: Node) -> Dictionary:
	var parameters := {}
	for property: Dictionary in component.get_property_list():
		var is_exported: bool = (
			property.usage & PROPERTY_USAGE_SCRIPT_VARIABLE and property.usage & PROPERTY_USAGE_EDITOR
		)
		if is_exported and property.type != TYPE_OBJECT:
			parameters[property.name.to_camel_case()] = component.get(property.name)
	return parameters
