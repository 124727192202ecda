## Turns the tables on the chasers when it is eaten.
extends Component

const SCORE := 50


func touch(_hero: Actor) -> void:
	actor.gone = true
	level.judge.frighten()
	actor.announce(&"energized", SCORE)
