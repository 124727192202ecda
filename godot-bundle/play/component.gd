## One thing that an actor has or does. Its exported parameters match the catalogue in core/schema/components.ts.
class_name Component
extends Node

var actor: Actor
var level: Level


## Runs once, when every actor of the level is in place.
func start() -> void:
	pass


## Runs after a snapshot has been put back, for whatever follows from its state.
func restored() -> void:
	pass


func tick(_input: InputRecord) -> void:
	pass


## Runs in each tick in which the hero overlaps this actor.
func touch(_hero: Actor) -> void:
	pass


## Whether the hero is in a fight that this runs. It is asked of a boss, a siege and a level's judge.
func holds_hero() -> bool:
	return false


## The animation that this component wants shown, if any.
func pose() -> StringName:
	return &""


## As `pose`, but it wins over the poses of other components.
func overriding_pose() -> StringName:
	return &""


## How many pixels above its shadow the actor is drawn, when seen from above.
func lift() -> float:
	return 0.0


func opacity() -> float:
	return 1.0


func extras() -> Array[Extra]:
	return []
