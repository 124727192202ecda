## Answers each event of an arcade kind with sound, particles, words and shake, as a table says.
##
## An answer may have a `sound` and its `pitch`; `rises`, if that climbs along a streak; `sparks`, `dust` and a `ring`;
## ticks of `shake`; and the name of a text that it `says`, in which `{0}` stands for the event's item.
class_name ArcadeJuice
extends RefCounted

const ANSWERS: Dictionary[StringName, Dictionary] = {
	&"collected": {"sound": "pickup", "rises": true, "sparks": 6},
	&"prize-found": {"sound": "power-up", "sparks": 14, "ring": 24},
	&"perk-gained": {"sound": "power-up", "sparks": 12, "ring": 22, "says": "got-{0}"},
	&"healed": {"sound": "heal", "sparks": 12, "ring": 22},
	&"chain-grew": {"sound": "star"},
	&"shielded": {"sound": "hit", "sparks": 10, "ring": 26},
	&"warned": {"sound": "select"},
	&"hero-hurt": {"sound": "hurt", "sparks": 12, "ring": 20, "shake": 12},
	&"hero-defeated": {"sound": "defeat", "dust": 10, "ring": 24, "shake": 16},
	&"hero-fell": {"sound": "fall"},
	&"returned": {"ring": 22},
	&"enemy-defeated": {"sound": "hit", "dust": 8, "ring": 16},
	&"boss-defeated": {"sound": "explosion", "sparks": 40, "ring": 48, "shake": 20},
	&"freed": {"says": "thanks"},
	&"level-won": {"sound": "level-won", "sparks": 40},
}
## Nothing sounds or sparks again sooner than this, or a big clearance would take every voice.
const GAP_TICKS := 3

var shake_ticks := 0

var _bundle: Bundle
var _sounds: Sounds
var _particles: Particles
var _answers: Dictionary
var _last_at: Dictionary[StringName, int] = {}
var _streak := 0


## A kind's `own` answers join the usual ones, or replace them.
func _init(bundle: Bundle, sounds: Sounds, particles: Particles, own := {}) -> void:
	_bundle = bundle
	_sounds = sounds
	_particles = particles
	_answers = own.duplicate()
	_answers.merge(ANSWERS)


func tick() -> void:
	shake_ticks = maxi(0, shake_ticks - 1)


func answer(event: StringName, actor: Actor, points: int) -> void:
	var level := actor.level
	var since := level.ticks - int(_last_at.get(event, -Juice.STREAK_TICKS))
	if since < GAP_TICKS:
		return
	_last_at[event] = level.ticks
	var at := level.event_place if actor == level.judge.actor else actor.centre()
	var found: Dictionary = _answers.get(event, {})
	if found.has("rises"):
		_streak = mini(_streak + 1, Juice.STREAK_STEPS.size() - 1) if since < Juice.STREAK_TICKS else 0
		_sounds.play(found.sound, pow(2, Juice.STREAK_STEPS[_streak] / 12.0), 0)
	elif found.has("sound"):
		_sounds.play(found.sound, found.get("pitch", 1.0))
	_particles.sparks(at, found.get("sparks", 0), 1.4 + found.get("sparks", 0) * 0.08)
	_particles.dust(at, found.get("dust", 0))
	shake_ticks = maxi(shake_ticks, found.get("shake", 0))
	if found.has("ring"):
		_particles.ring(at, found.ring)
	if found.has("says"):
		_particles.words(at - Vector2(0, 12), _bundle.text(found.says.format([level.event_item])), "accent", 60)
	elif points > 0:
		_particles.words(at, "+%d" % points, "accent" if points >= 100 else "paper")
