## The colours of effects that are drawn as shapes. A palette of few colours lends them its own.
class_name HordePaints
extends RefCounted

var cool := Color("4fdcff")
var warm := Color("ffc22e")
var hot := Color("ff7a2e")
var danger := Color("ff3b4a")
var life := Color("ff3b5c")
var light := Color.WHITE
var ink: Color


func _init(bundle: Bundle) -> void:
	ink = bundle.colour("ink")
	if not bundle.data.tinted:
		light = bundle.colour("paper")
		cool = bundle.colour("muted")
		warm = bundle.colour("accent")
		hot = warm
		life = light
		danger = ink
