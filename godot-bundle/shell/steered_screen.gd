## The game itself, for a hero who is steered any way.
extends "res://shell/play_screen.gd"
