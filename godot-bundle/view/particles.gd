## Dust, sparks, rings, rising scores and the defeated tumbling away. None of it touches play or its random stream.
class_name Particles
extends Node2D

const TUMBLE_TICKS := 60
const WORDS_TICKS := 45

var _bundle: Bundle
var _random := RandomNumberGenerator.new()
var _bits: Array[Bit] = []


class Bit:
	extends RefCounted
	var shape := &"puff"
	var at := Vector2.ZERO
	var velocity := Vector2.ZERO
	var gravity := 0.0
	var drag := 1.0
	var size := 2.0
	var colour := Color.WHITE
	var age := 0
	var life := 20
	var sheet: SpriteSheet
	var caption: Caption


func _init(bundle: Bundle) -> void:
	_bundle = bundle


func dust(at: Vector2, count: int, push := Vector2.ZERO) -> void:
	for _index: int in count:
		var bit := _add(&"puff", at + Vector2(_random.randf_range(-4, 4), -1), _random.randi_range(14, 24), "dust")
		bit.velocity = push + Vector2(_random.randf_range(-0.9, 0.9), _random.randf_range(-0.5, -0.1))
		bit.drag = 0.92
		bit.size = _random.randf_range(1.5, 3.2)


func sparks(at: Vector2, count: int, speed := 1.8, gravity := 0.0) -> void:
	for index: int in count:
		var life := _random.randi_range(16, 26) * (3 if gravity > 0 else 1)
		var bit := _add(&"spark", at, life, "accent" if index % 2 == 0 else "paper")
		bit.velocity = Vector2.from_angle(TAU * (index + _random.randf()) / count) * speed * _random.randf_range(0.6, 1)
		bit.drag = 0.96 if gravity > 0 else 0.9
		bit.gravity = gravity


func ring(at: Vector2, radius: float) -> void:
	_add(&"ring", at, 12, "paper").size = radius


func words(at: Vector2, text: String, colour := "paper", life := WORDS_TICKS) -> void:
	var bit := _add(&"words", at - Vector2(0, 16), life, colour)
	bit.caption = Caption.add(self, _bundle, text, bit.at.round(), colour)
	bit.velocity = Vector2(0, -1.2)
	bit.drag = 0.92


func tumble(actor: Actor, velocity: Vector2) -> void:
	var bit := _add(&"tumble", actor.position, TUMBLE_TICKS, "paper")
	bit.sheet = _bundle.sprite(actor.cast)
	bit.size = actor.facing
	bit.velocity = velocity
	bit.gravity = 0.2


func tick() -> void:
	for bit: Bit in _bits:
		bit.age += 1
		bit.velocity = bit.velocity * bit.drag + Vector2(0, bit.gravity)
		bit.at += bit.velocity
		if bit.caption:
			bit.caption.position = bit.at.round()
			if bit.age >= bit.life:
				bit.caption.queue_free()
	_bits.assign(_bits.filter(func(bit: Bit) -> bool: return bit.age < bit.life))
	queue_redraw()


func _add(shape: StringName, at: Vector2, life: int, colour: String) -> Bit:
	var bit := Bit.new()
	bit.shape = shape
	bit.at = at
	bit.life = life
	bit.colour = _bundle.colour(colour)
	_bits.append(bit)
	return bit


func _draw() -> void:
	for bit: Bit in _bits:
		var left := 1.0 - float(bit.age) / bit.life
		var at := bit.at.round()
		if bit.shape == &"puff":
			_draw_cross(at, ceilf(bit.size * left), ceilf(bit.size * left) - 1, bit.colour)
		elif bit.shape == &"spark":
			_draw_cross(at, roundf(2.4 * left), 0, bit.colour)
		elif bit.shape == &"ring":
			draw_arc(at, bit.size * (1.2 - left * left), 0, TAU, 20, bit.colour, 1)
		elif bit.shape == &"tumble":
			var frame := bit.sheet.frame(&"defeat", float(bit.age) / Play.TICKS_PER_SECOND)
			bit.sheet.draw(self, at, frame, Vector2(bit.size, 1), SpriteSheet.FLASH if bit.age < 4 else Color.WHITE)


## Thin arms make a star, and thick ones a round puff.
func _draw_cross(at: Vector2, arm: float, thickness: float, colour: Color) -> void:
	for reach: Vector2 in [Vector2(arm, thickness), Vector2(thickness, arm)]:
		draw_rect(Rect2(at - reach, reach * 2 + Vector2.ONE), colour)
