## Answers each event on a farm with sound and particles, and shows what was picked up.
class_name FarmJuice
extends Node2D

const SOUNDS: Dictionary[StringName, String] = {
	&"tilled": "dig",
	&"sowed": "step",
	&"watered": "pour",
	&"struck": "chop",
	&"felled": "crumble",
	&"fed": "heal",
	&"gathered": "pickup",
	&"cast": "splash",
	&"bitten": "spring",
	&"caught": "power-up",
	&"slipped": "splash",
	&"sold": "coins",
	&"delivered": "coins",
	&"bought": "confirm",
	&"made": "power-up",
	&"refused": "land",
	&"chose": "select",
	&"entered": "land",
	&"woke": "morning",
	&"warned": "enemy-shoot",
	&"shooed": "dash",
	&"raided": "hurt",
	&"slashed": "sword",
	&"season-won": "level-won",
	&"level-won": "level-won",
}
const PICKED_UP: Array[StringName] = [&"harvested", &"gathered", &"caught", &"felled"]
const SAID: Array[StringName] = [&"shooed", &"raided", &"slipped"]
const LEAP_TICKS := 34
const PARTY_TICKS := 200
const STREAK_TICKS := 70

var _pictures: FarmPictures
var _level: Level
var _sounds: Sounds
var _particles: Particles
## Each is an item's picture, where it came from and when.
var _leaps: Array[Array] = []
var _sounded: Dictionary[StringName, int] = {}
var _streak := 0
var _party_until := 0


func _init(pictures: FarmPictures, sounds: Sounds) -> void:
	_pictures = pictures
	_level = pictures.farm.level
	_sounds = sounds
	_particles = Particles.new(pictures.bundle)
	add_child(_particles)


func tick() -> void:
	_particles.tick()
	_leaps.assign(_leaps.filter(func(leap: Array) -> bool: return _level.ticks < leap[2] + LEAP_TICKS))
	if _level.ticks < _party_until and _level.ticks % 20 == 0:
		var at := _level.hero.position + Vector2(_level.ticks * 137 % 360 - 180, _level.ticks * 53 % 160 - 90)
		_particles.sparks(at, 22, 2.6, 0.02)
	queue_redraw()


func answer(event: StringName, _actor: Actor, points: int) -> void:
	var at := _level.event_place
	_sound(event)
	if points > 0:
		_particles.words(at - Vector2(0, 12), "+%d" % points, "accent", 70)
		_particles.sparks(at - Vector2(0, 10), 14, 2.4, 0.05)
	if event in PICKED_UP:
		_leaps.append([_pictures.icon(_level.event_item), at, _level.ticks])
		_particles.sparks(at - Vector2(0, 6), 6)
	if event in SAID:
		_particles.words(at - Vector2(0, 8), _pictures.bundle.text(event), "paper", 60)
	match event:
		&"tilled", &"struck", &"shooed", &"raided":
			_particles.dust(at, 5)
		&"watered", &"cast", &"bitten":
			_particles.ring(at - Vector2(0, 2), 7)
		&"fed":
			_leaps.append([_pictures.bundle.sprite("heart-full"), at - Vector2(0, 10), _level.ticks])
		&"delivered":
			_particles.words(at - Vector2(0, 26), _pictures.bundle.text("thanks"), "paper", 90)
		&"season-won", &"level-won":
			_party_until = _level.ticks + PARTY_TICKS


## One stroke of a wide tool is several events, and makes one sound.
func _sound(event: StringName) -> void:
	var last: int = _sounded.get(event, -STREAK_TICKS)
	_sounded[event] = _level.ticks
	if event == &"harvested":
		_streak = mini(_streak + 1, Juice.STREAK_STEPS.size() - 1) if _level.ticks < last + STREAK_TICKS else 0
		_sounds.play("pickup", pow(2, Juice.STREAK_STEPS[_streak] / 12.0), 0)
	elif SOUNDS.has(event) and last != _level.ticks:
		_sounds.play(SOUNDS[event])


func _draw() -> void:
	for leap: Array in _leaps:
		var flown: float = float(_level.ticks - leap[2]) / LEAP_TICKS
		var at: Vector2 = leap[1].lerp(_level.hero.position - Vector2(0, 8), flown * flown)
		leap[0].draw_centred(self, at - Vector2(0, 8 + sin(flown * PI) * 22))
