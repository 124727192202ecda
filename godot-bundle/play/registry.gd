## The only scripts that a Game can bring into play. They are paths, not classes, so that unused ones never load.
class_name Registry
extends RefCounted

## The components that kinds share, in the order in which they tick.
const SHARED: Dictionary[String, String] = {
	"run": "res://components/movement/run.gd",
	"jump": "res://components/movement/jump.gd",
	"glide": "res://components/movement/glide.gd",
	"wallJump": "res://components/movement/wall_jump.gd",
	"climb": "res://components/movement/climb.gd",
	"paddle": "res://components/movement/paddle.gd",
	"dash": "res://components/movement/dash.gd",
	"steer": "res://components/movement/steer.gd",
	"body": "res://components/movement/body.gd",
	"patrol": "res://components/routes/patrol.gd",
	"hop": "res://components/routes/hop.gd",
	"fly": "res://components/routes/fly.gd",
	"swoop": "res://components/routes/swoop.gd",
	"swim": "res://components/routes/swim.gd",
	"rush": "res://components/routes/rush.gd",
	"dangle": "res://components/routes/dangle.gd",
	"bite": "res://components/routes/bite.gd",
	"haunt": "res://components/routes/haunt.gd",
	"health": "res://components/combat/health.gd",
	"harm": "res://components/combat/harm.gd",
	"stomp": "res://components/combat/stomp.gd",
	"sword": "res://components/combat/sword.gd",
	"shoot": "res://components/combat/shoot.gd",
	"bomb": "res://components/combat/bomb.gd",
	"shield": "res://components/combat/shield.gd",
	"powers": "res://components/combat/powers.gd",
	"perks": "res://components/arcade/perks.gd",
	"perkToken": "res://components/arcade/perk_token.gd",
	"swarm": "res://components/combat/swarm.gd",
	"boss": "res://components/combat/boss.gd",
	"charge": "res://components/combat/charge.gd",
	"pounce": "res://components/combat/pounce.gd",
	"volley": "res://components/combat/volley.gd",
	"rain": "res://components/combat/rain.gd",
	"siege": "res://components/combat/siege.gd",
	"shuttle": "res://components/furniture/shuttle.gd",
	"surge": "res://components/furniture/surge.gd",
	"platform": "res://components/furniture/platform.gd",
	"crumble": "res://components/furniture/crumble.gd",
	"spring": "res://components/furniture/spring.gd",
	"gate": "res://components/furniture/gate.gd",
	"opener": "res://components/furniture/opener.gd",
	"collectible": "res://components/furniture/collectible.gd",
	"powerUp": "res://components/furniture/power_up.gd",
	"darkness": "res://components/furniture/darkness.gd",
	"lamp": "res://components/furniture/lamp.gd",
	"checkpoint": "res://components/furniture/checkpoint.gd",
	"exit": "res://components/furniture/exit.gd",
	"captive": "res://components/furniture/captive.gd",
}

## Each kind's script has these constants:
## - `BOT` and `STAGE`, and the `SCREENS` that it has in place of the shell's.
## - `LASTS`, if it is one long game whose save outlives the ending and any change to the Game.
## - `ENDLESS`, if it offers endless play after its ending, and `PARADE`, if it has its own. Both may be left out.
## - `HIT_STOPS`, the events at which play stands still for a moment.
## - `COMPONENTS`, its own, which tick before the shared ones.
const KINDS: Dictionary[String, GDScript] = {
	"platformer": preload("res://kinds/platformer/kind.gd"),
	"farm": preload("res://kinds/farm/kind.gd"),
	"shooter": preload("res://kinds/shooter/kind.gd"),
	"topdown": preload("res://kinds/topdown/kind.gd"),
	"survivor": preload("res://kinds/survivor/kind.gd"),
	"tower-defense": preload("res://kinds/tower_defense/kind.gd"),
	"bubble": preload("res://kinds/bubble/kind.gd"),
	"runner": preload("res://kinds/runner/kind.gd"),
	"catch": preload("res://kinds/catch/kind.gd"),
	"maze": preload("res://kinds/maze/kind.gd"),
	"snake": preload("res://kinds/snake/kind.gd"),
	"racer": preload("res://kinds/racer/kind.gd"),
	"breakout": preload("res://kinds/breakout/kind.gd"),
}

static var components: Dictionary[String, String] = _all_components()


## One of the constants that a kind may leave out, or null.
static func option(kind: String, constant: StringName) -> Variant:
	return KINDS[kind].get_script_constant_map().get(constant)


static func _all_components() -> Dictionary[String, String]:
	var all: Dictionary[String, String] = {}
	for kind: GDScript in KINDS.values():
		all.merge(kind.COMPONENTS)
	all.merge(SHARED)
	return all
