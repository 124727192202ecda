## Explosions, and the wave of a bomb. None of it touches play.
class_name Blasts
extends Node2D

const TICKS := 21
const MOST := 48
const SHOCK_TICKS := 32
const SHOCK_RADIUS := 520.0

## A bomb lights the whole view, unless the player has asked for less motion.
var flashes := true

var _sheet: SpriteSheet
var _paper: Color
var _stamps: Stamps
## Where each is, and in z its age, which is negative until it begins.
var _blasts: Array[Vector3] = []
var _shock := Vector3(0, 0, SHOCK_TICKS)


func _init(bundle: Bundle) -> void:
	_sheet = bundle.sprite("blast-cloud")
	_paper = bundle.colour("paper")
	_stamps = Stamps.new(bundle)


func add(at: Vector2, delay := 0) -> void:
	if _blasts.size() < MOST:
		_blasts.append(Vector3(at.x, at.y, -delay))


## Rings of explosions, one after another.
func cluster(at: Vector2, rings: int) -> void:
	add(at)
	for ring: int in range(1, rings + 1):
		for index: int in ring * 5:
			add(at + Vector2.from_angle(TAU * index / (ring * 5) + ring) * ring * 17, ring * 5 + index % 3)


func shock(at: Vector2) -> void:
	_shock = Vector3(at.x, at.y, 0)


func tick() -> void:
	for index: int in range(_blasts.size() - 1, -1, -1):
		_blasts[index].z += 1
		if _blasts[index].z >= TICKS:
			_blasts.remove_at(index)
	_shock.z += 1
	queue_redraw()


func _draw() -> void:
	for blast: Vector3 in _blasts:
		if blast.z >= 0:
			var frame := _sheet.frame(&"idle", blast.z / Play.TICKS_PER_SECOND)
			_stamps.add("blast-cloud", Vector2(blast.x, blast.y), frame, 1 if int(blast.x) % 2 == 0 else -1)
	_stamps.draw(self)
	var share := _shock.z / SHOCK_TICKS
	if share >= 1:
		return
	if flashes:
		draw_rect(Airspace.VIEW.grow(4), Color(_paper, 0.5 * (1 - share) * (1 - share)))
	for ring: int in 3:
		var radius := SHOCK_RADIUS * share * (1 - ring * 0.14)
		draw_arc(Vector2(_shock.x, _shock.y), radius, 0, TAU, 64, Color(_paper, 1 - ring * 0.3), 5 - ring * 2)
