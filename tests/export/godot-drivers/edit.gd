## Changes a scene and saves it, with the calls that the editor makes.
extends "driver.gd"


func run() -> Variant:
	var scene: Node = load(job.scene).instantiate(PackedScene.GEN_EDIT_STATE_MAIN)
	for edit: Dictionary in job.edits:
		var node := scene.get_node(edit.node)
		if edit.has("move"):
			node.position += Vector2(edit.move[0], edit.move[1])
		elif edit.has("set"):
			node.set(edit.set[0], edit.set[1])
		elif edit.has("copyAs"):
			var copy := node.duplicate()
			copy.name = edit.copyAs
			node.add_sibling(copy)
			copy.owner = scene
		elif edit.has("pickFrom"):
			var from := _cell(edit.pickFrom)
			node.set_cell(_cell(edit.paint), node.get_cell_source_id(from), node.get_cell_atlas_coords(from))
		elif edit.has("brush"):
			node.set_cells_terrain_connect([_cell(edit.paint)], 0, edit.brush)
		else:
			node.free()
	var packed := PackedScene.new()
	packed.pack(scene)
	scene.free()
	return ResourceSaver.save(packed, job.scene) == OK


func _cell(pair: Array) -> Vector2i:
	return Vector2i(pair[0], pair[1])
