## The only scripts that a Game can bring into play. They are paths, not classes, so that unused ones never load.
class_name Registry
extends RefCounted

## In the order in which they tick.
const COMPONENTS: Dictionary[String, String] = {
	"run": "res://components/run.gd",
	"jump": "res://components/jump.gd",
	"body": "res://components/body.gd",
	"patrol": "res://components/patrol.gd",
	"hop": "res://components/hop.gd",
	"fly": "res://components/fly.gd",
	"shuttle": "res://components/shuttle.gd",
	"platform": "res://components/platform.gd",
	"crumble": "res://components/crumble.gd",
	"spring": "res://components/spring.gd",
	"health": "res://components/health.gd",
	"harm": "res://components/harm.gd",
	"stomp": "res://components/stomp.gd",
	"shoot": "res://components/shoot.gd",
	"swarm": "res://components/swarm.gd",
	"collectible": "res://components/collectible.gd",
	"checkpoint": "res://components/checkpoint.gd",
	"exit": "res://components/exit.gd",
	"captive": "res://components/captive.gd",
}

const BOTS: Dictionary[String, String] = {
	"platformer": "res://kinds/platformer/bot.gd",
}
