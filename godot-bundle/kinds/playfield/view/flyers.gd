## Pictures that have left play and are still to be seen: falling, floating away, or on their way to somewhere.
class_name Flyers
extends RefCounted

const MOST := 240

var _bundle: Bundle
var _all: Array[Flyer] = []


class Flyer:
	extends RefCounted
	## Each a picture and its frame, from the back to the front.
	var layers: Array[Array] = []
	var at := Vector2.ZERO
	var velocity := Vector2.ZERO
	var gravity := 0.0
	## Where it ends up, if it is not simply thrown.
	var goal := Vector2.INF
	## It stands still until its age is above 0, and is not seen before that if it `hides`.
	var age := 0
	var hides := false
	var life := 60
	## How many frames it goes through in its life.
	var frames := 1
	var then := Callable()

	func thrown(with_velocity: Vector2, with_gravity: float) -> Flyer:
		velocity = with_velocity
		gravity = with_gravity
		return self

	func after(ticks: int, is_hidden := false) -> Flyer:
		age = -ticks
		hides = is_hidden
		return self


func _init(bundle: Bundle) -> void:
	_bundle = bundle


func add(layers: Array[Array], at: Vector2, life: int) -> Flyer:
	var flyer := Flyer.new()
	flyer.layers = layers
	flyer.at = at
	flyer.life = life
	if _all.size() < MOST:
		_all.append(flyer)
	return flyer


func tick() -> void:
	for flyer: Flyer in _all.duplicate():
		flyer.age += 1
		if flyer.age <= 0:
			continue
		flyer.velocity.y += flyer.gravity
		flyer.at += flyer.velocity
		if flyer.goal.is_finite():
			flyer.at = flyer.at.lerp(flyer.goal, minf(1, 2.0 / (flyer.life - flyer.age + 2)))
		if flyer.age >= flyer.life:
			_all.erase(flyer)
			if flyer.then.is_valid():
				flyer.then.call()


func draw(on: CanvasItem) -> void:
	for depth: int in 3:
		var stamps := Stamps.new(_bundle)
		for flyer: Flyer in _all:
			if depth < flyer.layers.size() and (flyer.age >= 0 or not flyer.hides):
				var step := floori(float(maxi(0, flyer.age) * flyer.frames) / flyer.life)
				stamps.add(flyer.layers[depth][0], flyer.at, flyer.layers[depth][1] + step)
		stamps.draw(on)
