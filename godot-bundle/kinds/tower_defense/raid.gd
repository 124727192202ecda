## The numbers of one group of a wave, from its roster and its cast member.
class_name DefenceRaid
extends RefCounted

## Each strain's pace beside its cast member's, and the steps between two of them setting out.
const STRAINS: Dictionary[String, Vector2] = {
	"plain": Vector2(1.0, 58),
	"fast": Vector2(1.7, 40),
	"armoured": Vector2(0.82, 76),
	"flying": Vector2(0.85, 62),
	"swarming": Vector2(1.1, 18),
}
const BOSS_GAP := 130.0
## How much of each job's damage goes through armour.
const PIERCING: Dictionary[String, float] = {"rapid": 0.35, "long": 1.0, "splash": 0.6, "slow": 0.35}

var cast: String
## The cast member that they look like.
var picture: String
var count: int
var wave: int
var strain: String
var flies: bool
var has_wings: bool
var is_boss: bool
var health: float
## Pixels a step.
var pace: float
var gap: float
var harm: int
var bounty: float
var score: int
var quake_ticks: int
var stun_ticks: int


func _init(roster: Actor, threat_percent: int) -> void:
	var raid := roster.part(&"raid")
	var guise := roster.part(&"veterans") if roster.part(&"veterans") else roster.part(&"runts")
	cast = roster.part(&"release").member
	count = roster.part(&"release").count
	picture = guise.member if guise else cast
	wave = raid.wave
	strain = raid.strain if STRAINS.has(raid.strain) else "plain"
	flies = strain == "flying"
	bounty = float(raid.purse_coins) / maxi(1, count)
	var parts := LevelBuilder.parts_of(roster.level, cast)
	var march: Dictionary = parts.get("march", {})
	var quake: Dictionary = parts.get("quake", {})
	is_boss = parts.has("quake")
	has_wings = march.get("hasWings", false)
	pace = march.get("speed", 36.0) * STRAINS[strain].x / Play.TICKS_PER_SECOND
	gap = BOSS_GAP if is_boss else STRAINS[strain].y
	health = parts.get("health", {}).get("points", 1.0) * raid.health_percent * threat_percent / 10000.0
	score = parts.get("health", {}).get("score", 0)
	harm = parts.get("harm", {}).get("damage", 1) * raid.harm_times
	quake_ticks = quake.get("quakeTicks", 0)
	stun_ticks = quake.get("stunTicks", 0)


func share_taken(job: String) -> float:
	return PIERCING.get(job, 1.0) if strain == "armoured" else 1.0
