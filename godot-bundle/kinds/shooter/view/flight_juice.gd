## Answers each event of a shooter with sound, explosions, words and shake.
class_name FlightJuice
extends RefCounted

const SOUNDS: Dictionary[StringName, String] = {
	&"hero-hurt": "hurt",
	&"hero-defeated": "defeat",
	&"healed": "heal",
	&"shielded": "hit",
	&"dashed": "dash",
	&"bombed": "explosion",
	&"boosted": "power-up",
	&"prize-found": "power-up",
	&"survived": "power-up",
	&"obstacle-broken": "crumble",
	&"wave-cleared": "coins",
	&"chain-grew": "star",
	&"enemy-shot": "enemy-shoot",
	&"flier-hurt": "step",
	&"boss-struck": "step",
	&"warned": "select",
	&"enraged": "explosion",
	&"exit-opened": "checkpoint",
}
## No sound comes again sooner than this, or a big fight would take every voice.
const SOUND_GAP_TICKS := 5
const POP_GAP_TICKS := 8
const SIREN_TICKS := 40
const MOST_SPARKLES := 24

var shake_ticks := 0

var _bundle: Bundle
var _sounds: Sounds
var _level: Level
var _sortie: Sortie
var _leads: LeadsView
var _particles: Particles
var _blasts: Blasts
var _random := RandomNumberGenerator.new()
var _last_at: Dictionary[String, int] = {}
var _streak := 0


func _init(
	bundle: Bundle, sounds: Sounds, level: Level, leads: LeadsView, particles: Particles, blasts: Blasts
) -> void:
	_bundle = bundle
	_sounds = sounds
	_level = level
	_sortie = Sortie.of(level)
	_leads = leads
	_particles = particles
	_blasts = blasts


func tick() -> void:
	shake_ticks = maxi(0, shake_ticks - 1)
	if _sortie.leg == Sortie.Leg.WARNING and _is_due("siren", SIREN_TICKS):
		_sounds.play("spring", 0.5, 0)
	if _leads.boss_fell_at >= 0:
		_bring_down(_sortie.boss, _level.ticks - _leads.boss_fell_at)


func answer(event: StringName, actor: Actor, points: int) -> void:
	if SOUNDS.has(event):
		_play(SOUNDS[event])
	var at := _level.event_place if actor == _sortie.actor or event == &"boss-struck" else actor.centre()
	_answer_attack(event, at, points)
	_answer_harm(event, at)
	_answer_reward(event, at, points)


func _answer_attack(event: StringName, at: Vector2, points: int) -> void:
	match event:
		&"hero-shot":
			# Every shot, for minutes on end, would wear on the ear.
			if _is_due("fire", 20):
				_sounds.play("shoot", 1.3)
		&"flier-hurt", &"boss-struck":
			if _is_due("spark", 4):
				_particles.sparks(at, 3, 1.6)
			if event == &"boss-struck" and _is_due("flash", 21):
				_leads.boss_struck_at = _level.ticks
		&"enemy-defeated", &"obstacle-broken":
			_play("hit", 0.85 + _sortie.chain.multiplier() * 0.1)
			_blasts.add(at)
			if _is_due("pop", POP_GAP_TICKS):
				_particles.sparks(at, 7, 3)
				_particles.words(at + Vector2(0, 8), str(points), "accent" if points >= 300 else "paper", 26)
		&"bombed":
			_blasts.shock(at)
			shake_ticks = 16
		&"enraged":
			_blasts.cluster(at, 1)
			_particles.ring(at, 60)
			shake_ticks = 14
		&"boss-defeated":
			_leads.boss_fell_at = _level.ticks
			_particles.words(at - Vector2(0, 24), "+%d" % points, "accent", 140)
		&"shots-cleared":
			for index: int in mini(_level.crowd.size(), MOST_SPARKLES):
				_particles.sparks(_level.crowd.positions[index], 2, 0.8)


func _answer_harm(event: StringName, at: Vector2) -> void:
	match event:
		&"hero-hurt":
			_particles.sparks(at, 12, 3)
			_particles.ring(at, 20)
			shake_ticks = 12
		&"hero-defeated":
			_blasts.cluster(at, 1)
			shake_ticks = 16
		&"shielded":
			_particles.ring(at, 26)
			_particles.sparks(at, 10, 3)
		&"dashed", &"returned":
			_particles.ring(at, 22)


func _answer_reward(event: StringName, at: Vector2, points: int) -> void:
	match event:
		&"collected", &"hoop-passed":
			var is_fresh := _level.ticks - int(_last_at.get("streak", 0)) > Juice.STREAK_TICKS
			_streak = 0 if is_fresh else mini(_streak + 1, Juice.STREAK_STEPS.size() - 1)
			_last_at.streak = _level.ticks
			_sounds.play("pickup", pow(2, Juice.STREAK_STEPS[_streak] / 12.0), 0)
			_particles.sparks(at, 5)
		&"boosted":
			var gift: String = LevelBuilder.parts_of(_level, _level.event_item).boost.gives
			_cheer(at, _bundle.text("got-" + gift))
		&"prize-found", &"survived":
			_cheer(at, "+%d" % points)
		&"wave-cleared":
			_cheer(at + Vector2(0, -10), _bundle.text("wave-cleared", points))
		&"freed":
			_particles.words(at - Vector2(0, 10), _bundle.text("thanks"), "accent", Play.CHEER_TICKS)
		&"level-won":
			_sounds.play("level-won", 1, 0)
			_particles.sparks(at, 40, 4.5, 0.03)


## Explosions run over a beaten boss until it bursts.
func _bring_down(boss: Actor, ticks: int) -> void:
	if ticks < LeadsView.THROES_TICKS and _is_due("throes", 7):
		_blasts.add(boss.centre() + Vector2(_random.randf_range(-26, 26), _random.randf_range(-26, 26)))
		_play("hit", 0.6 + ticks * 0.006)
		shake_ticks = 4
	elif ticks == LeadsView.THROES_TICKS and _is_due("burst", LeadsView.THROES_TICKS):
		_blasts.cluster(boss.centre(), 3)
		_blasts.shock(boss.centre())
		_particles.sparks(boss.centre(), 40, 6, 0.02)
		_sounds.play("explosion", 0.7)
		shake_ticks = 28


## Kept clear of the edges, where it could not be read.
func _cheer(at: Vector2, words: String) -> void:
	_particles.ring(at, 22)
	_particles.words(at.clamp(Vector2(50, 56), Vector2(430, 260)), words, "accent", 55)


func _play(effect: String, pitch := 1.0) -> void:
	if _is_due(effect, SOUND_GAP_TICKS):
		_sounds.play(effect, pitch)


func _is_due(what: String, gap_ticks: int) -> bool:
	if _level.ticks - int(_last_at.get(what, -gap_ticks)) < gap_ticks:
		return false
	_last_at[what] = _level.ticks
	return true
