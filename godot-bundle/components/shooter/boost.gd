## Says what a cast member that a wave releases gives the hero.
class_name Boost
extends Component

## The part of the hero that each gift is for.
const RECEIVERS: Dictionary[String, StringName] = {
	"gun": &"blaster",
	"spread": &"blaster",
	"homing": &"blaster",
	"shield": &"shield",
	"bomb": &"nova",
	"heart": &"health",
	"score": &"health",
}

@export var gives := "gun"


static func suits(gift: String, hero: Actor) -> bool:
	return hero.part(RECEIVERS.get(gift, &"")) != null


static func give(gift: String, hero: Actor) -> void:
	var receiver := hero.part(RECEIVERS[gift])
	match gift:
		"gun", "spread", "homing":
			receiver.upgrade(gift)
		"shield":
			receiver.back_at = 0
		"bomb":
			receiver.add_bomb()
		"heart":
			receiver.gain(1)
