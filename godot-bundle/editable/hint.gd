## Shows how to do something while the hero is near.
class_name Hint
extends Marker2D

## A key of `texts` in game.json.
@export var teach := "move"
