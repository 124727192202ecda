## Answers each event of play with sound, particles, squash and shake.
class_name Juice
extends RefCounted

const SOUNDS: Dictionary[StringName, String] = {
	&"jumped": "jump",
	&"air-jumped": "double-jump",
	&"landed": "land",
	&"sprung": "spring",
	&"crumbled": "crumble",
	&"healed": "heal",
	&"stomped": "stomp",
	&"hero-hurt": "hurt",
	&"hero-fell": "fall",
	&"hero-defeated": "defeat",
	&"enemy-hurt": "hit",
	&"enemy-defeated": "hit",
	&"hero-shot": "shoot",
	&"enemy-shot": "enemy-shoot",
	&"checkpoint": "checkpoint",
	&"dashed": "dash",
	&"slashed": "sword",
	&"thrown": "double-jump",
	&"exploded": "explosion",
	&"splashed": "splash",
	&"shielded": "hit",
	&"blocked": "land",
	&"warned": "select",
	&"slammed": "crumble",
	&"surged": "explosion",
	&"boss-hurt": "hit",
	&"boss-defeated": "explosion",
	&"fixture-defeated": "crumble",
	&"key-used": "power-up",
	&"switch-used": "confirm",
	&"powered": "power-up",
	&"survived": "power-up",
	&"prize-found": "power-up",
}
const TALL := Vector2(0.76, 1.26)
const WIDE := Vector2(1.3, 0.72)
## Semitones up a major scale, along a streak of pickups.
const STREAK_STEPS: Array[int] = [0, 2, 4, 5, 7, 9, 11, 12]
const STREAK_TICKS := 50

var shake_ticks := 0

var _bundle: Bundle
var _sounds: Sounds
var _cast: CastView
var _particles: Particles
var _streak := 0
var _streak_until := 0


func _init(bundle: Bundle, sounds: Sounds, cast: CastView, particles: Particles) -> void:
	_bundle = bundle
	_sounds = sounds
	_cast = cast
	_particles = particles


func tick(level: Level) -> void:
	shake_ticks = maxi(0, shake_ticks - 1)
	var hero := level.hero
	var pace := hero.velocity.length() if hero.part(&"steer") else absf(hero.velocity.x)
	if hero.grounded and not hero.gone and pace > 1.5 and level.ticks % 12 == 0:
		_particles.dust(hero.position, 1, Vector2(-hero.facing * 0.5, 0))


func answer(event: StringName, actor: Actor, points: int) -> void:
	if SOUNDS.has(event):
		_sounds.play(SOUNDS[event])
	if points > 0:
		_particles.words(actor.centre(), "+%d" % points, "accent" if points >= 100 else "paper")
	_answer_movement(event, actor)
	_answer_blow(event, actor)
	_answer_reward(event, actor)


func _answer_movement(event: StringName, actor: Actor) -> void:
	match event:
		&"jumped":
			_cast.squash(actor, TALL)
			_particles.dust(actor.position, 4)
		&"dashed":
			_cast.squash(actor, WIDE)
			_particles.dust(actor.centre(), 8, Vector2(-actor.facing * 1.2, 0.3))
		&"splashed":
			_particles.sparks(actor.position, 7, 1.6, 0.08)
		&"air-jumped":
			_cast.squash(actor, TALL)
			_particles.ring(actor.position, 10)
		&"landed":
			_cast.squash(actor, WIDE)
			_particles.dust(actor.position, 5)
		&"sprung":
			_cast.squash(actor.level.hero, TALL)
			_particles.sparks(actor.centre(), 6)
		&"crumbled":
			_particles.dust(actor.position, 6, Vector2(0, 0.9))
		&"returned":
			_particles.ring(actor.centre(), 22)


func _answer_blow(event: StringName, actor: Actor) -> void:
	match event:
		&"hero-hurt", &"enemy-hurt", &"boss-hurt":
			_cast.flash(actor)
			_particles.sparks(actor.centre(), 8)
			shake_ticks = 10
		&"shielded", &"blocked":
			_particles.ring(actor.centre(), actor.box.y)
		&"slammed", &"surged":
			_particles.dust(actor.position, 14)
			shake_ticks = 14
		&"exploded":
			var at: Vector2 = actor.part(&"bomb").at
			_particles.ring(at, 36)
			_particles.sparks(at, 18, 4)
			_particles.dust(at, 12)
			shake_ticks = 8
		&"fixture-defeated":
			_particles.dust(actor.centre(), 18, Vector2(0, -0.5))
			_particles.sparks(actor.centre(), 10, 3, 0.1)
		&"hero-defeated", &"enemy-defeated", &"boss-defeated":
			_particles.tumble(actor, Vector2(-actor.facing * 0.5, -2.8))
			_particles.ring(actor.centre(), 16)
			_particles.dust(actor.centre(), 8)
			shake_ticks = 7


func _answer_reward(event: StringName, actor: Actor) -> void:
	match event:
		&"collected":
			_streak = mini(_streak + 1, STREAK_STEPS.size() - 1) if actor.level.ticks < _streak_until else 0
			_streak_until = actor.level.ticks + STREAK_TICKS
			_sounds.play("pickup", pow(2, STREAK_STEPS[_streak] / 12.0), 0)
			_particles.sparks(actor.centre(), 6)
		&"prize-found", &"healed", &"powered", &"key-used", &"switch-used", &"boss-defeated":
			_particles.sparks(actor.centre(), 14, 3)
			_particles.ring(actor.centre(), 24)
		&"checkpoint":
			_particles.sparks(actor.centre(), 10, 2.4)
			_particles.words(actor.centre() - Vector2(0, 10), _bundle.text("checkpoint"), "accent", 70)
		&"freed":
			_particles.words(actor.centre() - Vector2(0, 10), _bundle.text("thanks"), "accent", Play.CHEER_TICKS)
		&"level-won":
			_sounds.play("level-won", 1, 0)
			_particles.sparks(actor.centre() - Vector2(0, 20), 40, 4.5, 0.03)
