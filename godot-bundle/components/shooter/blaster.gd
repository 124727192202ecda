## Fires ahead by itself, with more guns, spread and seekers as the hero finds power-ups.
class_name Blaster
extends Component

const MOST: Dictionary[String, int] = {"gun": 3, "spread": 2, "homing": 2}
const GUN_GAP := 9.0
const MUZZLE := 10.0
const SEEKER_PACE := 0.6

@export var shot := "hero-shot"
@export var every_ticks := 10
@export var speed := 380.0

## How many of each power-up it has.
var tiers := {"gun": 1, "spread": 0, "homing": 0}
var volleys := 0
var ready_at := 0

var _sortie: Sortie


func start() -> void:
	_sortie = Sortie.of(level)
	tiers.gun = clampi(_sortie.guns, 1, MOST.gun)


func upgrade(gift: String) -> void:
	tiers[gift] = mini(tiers[gift] + 1, MOST[gift])


## Going down costs one power-up, not all, so that a hard place does not get harder still.
func downgrade() -> void:
	for gift: String in ["homing", "spread", "gun"]:
		if tiers[gift] > (2 if gift == "gun" else 0):
			tiers[gift] -= 1
			return


func tick(_input: InputRecord) -> void:
	if level.ticks < ready_at or _sortie.is_won():
		return
	ready_at = level.ticks + every_ticks
	volleys += 1
	var air := _sortie.air
	var ahead := air.forward * speed / Play.TICKS_PER_SECOND
	var muzzle := actor.centre() + air.forward * MUZZLE
	for gun: int in tiers.gun:
		_sortie.shots.add(muzzle + air.across * (gun - (tiers.gun - 1) / 2.0) * GUN_GAP, ahead)
	for side: int in [-1, 1]:
		if tiers.spread > volleys % 2:
			_sortie.shots.add(muzzle, Compass.turn(ahead, side * (3 + volleys % 2 * 2)))
		if tiers.homing > 0 and volleys % (4 if tiers.homing == 1 else 2) == 1:
			_sortie.shots.add(actor.centre(), Compass.turn(ahead, side * 13) * SEEKER_PACE, true)
	actor.announce(&"hero-shot")
