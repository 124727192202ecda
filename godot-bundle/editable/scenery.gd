## What a level scene shows behind its actors.
class_name Scenery
extends Node2D

const GROUND_SOURCE := 0


## Swaps the picture that the ground's tiles are cut from, as when the season turns.
func show_ground_from(texture: Texture2D) -> void:
	var ground: TileSetAtlasSource = load("res://tiles.tres").get_source(GROUND_SOURCE)
	if ground.texture != texture:
		ground.texture = texture
