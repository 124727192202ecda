## Particles that travel with the hero, since anything left on the road would be gone before it was seen.
class_name RaceParticles
extends Particles

var _race: Race


func _init(bundle: Bundle, race: Race) -> void:
	super(bundle)
	_race = race


## Behind the hero, where it hides neither the hero nor the road ahead.
func words(at: Vector2, text: String, colour := "paper", life := WORDS_TICKS) -> void:
	super(Vector2(_race.drive.at.x - 52, at.y + 8), text, colour, life)


## Sends a picture flying from where it was hit.
func toss(cast: String, at: Vector2) -> void:
	var bit := _add(&"tumble", at, TUMBLE_TICKS, "paper")
	bit.sheet = _bundle.sprite(cast)
	bit.size = 1
	bit.velocity = Vector2(1.5, -3.4)
	bit.gravity = 0.24


func _add(shape: StringName, at: Vector2, life: int, colour: String) -> Particles.Bit:
	return super(shape, Vector2(_race.circuit.gap(at.x, _race.drive.at.x), at.y), life, colour)
