## How a foe fights. A tactic keeps nothing: what it needs to remember is the foe's. This one, `chase`, walks up and
## lunges, and is answered by striking first.
class_name Tactic
extends RefCounted

const SCRIPTS: Dictionary[String, String] = {
	"chase": "res://kinds/topdown/tactics/tactic.gd",
	"charge": "res://kinds/topdown/tactics/charge.gd",
	"pounce": "res://kinds/topdown/tactics/pounce.gd",
	"swoop": "res://kinds/topdown/tactics/swoop.gd",
	"haunt": "res://kinds/topdown/tactics/haunt.gd",
	"burrow": "res://kinds/topdown/tactics/burrow.gd",
	"guard": "res://kinds/topdown/tactics/guard.gd",
	"snipe": "res://kinds/topdown/tactics/snipe.gd",
	"burst": "res://kinds/topdown/tactics/burst.gd",
}


static func named(tactic: String) -> Tactic:
	return load(SCRIPTS[tactic]).new()


func way(foe: Foe) -> Vector2:
	return foe.way_round_walls()


## Whether it attacks now. If so, it has set `foe.to`.
func takes_aim(foe: Foe) -> bool:
	return _aims_run(foe, 46, 58)


func strike_ticks(foe: Foe) -> int:
	return maxi(6, ceili(foe.at.distance_to(foe.to) / (foe.speed * 4.2) * Play.TICKS_PER_SECOND))


## The ticks from the end of the warning until it can hurt.
func blow_delay(_foe: Foe) -> int:
	return 0


func land(_foe: Foe) -> void:
	pass


func rest_ticks(foe: Foe) -> int:
	return foe.rest_ticks >> 1


func threat(foe: Foe) -> Array:
	return [foe.at, foe.to, maxf(foe.actor.box.x, foe.actor.box.y) / 2]


## Whether it is harmless while it rests.
func is_dazed() -> bool:
	return false


## Whether it can neither hurt nor be hurt.
func is_away(_foe: Foe) -> bool:
	return false


func is_hidden(_foe: Foe) -> bool:
	return false


func blocks(_foe: Foe) -> bool:
	return false


func passes_walls() -> bool:
	return false


## How far its front swings in a tick.
func turning() -> float:
	return 0.3


func height(_foe: Foe) -> float:
	return 0.0


func opacity(_foe: Foe) -> float:
	return 1.0


func extras(_foe: Foe) -> Array[Extra]:
	return []


## Aims a straight run at a hero who is within `reach`, if nothing is in between.
func _aims_run(foe: Foe, reach: float, length: float) -> bool:
	var away := foe.to_hero()
	if away.length() > reach or away == Vector2.ZERO:
		return false
	foe.to = foe.run_out(away.normalized(), length)
	return foe.at.distance_to(foe.to) > maxf(away.length() - Tiles.SIZE, 8)


func _quake(foe: Foe, radius: float) -> void:
	foe.level.event_place = foe.at
	foe.actor.announce(&"quaked")
	if foe.to_hero().length() < radius:
		Health.strike(foe.level.hero, 1, foe.at, foe.actor.cast)
