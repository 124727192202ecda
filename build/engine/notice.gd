## Prints Godot's licence and the notices of the libraries in it, as one JSON string.
extends SceneTree


func _initialize() -> void:
	var sections: Array[String] = [Engine.get_license_text(), "Parts of Godot Engine and their licences"]
	for component: Dictionary in Engine.get_copyright_info():
		var lines: Array[String] = [component["name"]]
		for part: Dictionary in component["parts"]:
			for holder: String in part["copyright"]:
				lines.append("  Copyright (c) %s" % holder)
			lines.append("  Licence: %s" % part["license"])
		sections.append("\n".join(lines))
	var licences: Dictionary = Engine.get_license_info()
	for name: String in licences:
		sections.append("Licence: %s\n\n%s" % [name, licences[name]])
	print(JSON.stringify("\n\n".join(sections)))
	quit()
