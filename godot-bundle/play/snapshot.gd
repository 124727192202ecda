## Copies the state of play out of objects and back in.
##
## An object's state is its public variables, but for exported ones, objects and arrays that are not packed.
## Exported ones are parameters and private ones are derived, so both come from the Game, and a snapshot still fits
## a Game that was changed.
class_name Snapshot
extends RefCounted

static var _names_by_script: Dictionary[Script, PackedStringArray] = {}


static func take(object: Object) -> Dictionary:
	var state := {}
	for name: String in _names(object):
		var value: Variant = object.get(name)
		state[name] = value.duplicate() if typeof(value) >= TYPE_DICTIONARY else value
	return state


## Skips whatever no longer fits.
static func put(object: Object, state: Variant) -> void:
	if state is not Dictionary:
		return
	for name: String in _names(object):
		var value: Variant = state.get(name)
		if typeof(value) == typeof(object.get(name)):
			object.set(name, value.duplicate() if typeof(value) >= TYPE_DICTIONARY else value)


static func _names(object: Object) -> PackedStringArray:
	var script: Script = object.get_script()
	if not _names_by_script.has(script):
		var names := PackedStringArray()
		for property: Dictionary in object.get_property_list():
			var plain: bool = property.type not in [TYPE_OBJECT, TYPE_ARRAY]
			if plain and property.usage == PROPERTY_USAGE_SCRIPT_VARIABLE and not property.name.begins_with("_"):
				names.append(property.name)
		_names_by_script[script] = names
	return _names_by_script[script]
