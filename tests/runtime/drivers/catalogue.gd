## Loads every script, and lists each component's exported parameters with their defaults.
extends Driver


func run() -> Variant:
	for path: String in job.scripts:
		load("res://" + path)
	var found := {}
	for name: String in Registry.components:
		var component: Component = load(Registry.components[name]).new()
		found[name] = {}
		for property: Dictionary in component.get_property_list():
			if property.usage & PROPERTY_USAGE_SCRIPT_VARIABLE and property.usage & PROPERTY_USAGE_EDITOR:
				var value: Variant = component.get(property.name)
				found[name][property.name.to_camel_case()] = {"type": type_string(property.type), "default": value}
		component.free()
	return {"components": found, "kinds": Registry.KINDS.keys()}
