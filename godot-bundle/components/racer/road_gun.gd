## Fires down the road, to spin others round and clear hazards. Its shots follow the bends.
class_name RoadGun
extends Component

const RANGE := 340.0
const REACH := Vector2(16, 14)
const SCORE := 40

@export var shot := "hero-shot"
@export var every_ticks := 70
@export var speed := 260.0

## Each is a distance along the road and a lane.
var shots := PackedVector2Array()
var ready_at := 0


## Pixels a tick, for a shot.
func pace() -> float:
	var drive: Drive = actor.part(&"drive")
	return maxf(drive.pace, drive.top()) + speed / Play.TICKS_PER_SECOND


func tick(input: InputRecord) -> void:
	var race := Race.running(level)
	var at := race.drive.at
	for index: int in range(shots.size() - 1, -1, -1):
		shots[index].x += pace()
		if absf(shots[index].x - at.x) > RANGE or _strike(race, shots[index]):
			shots.remove_at(index)
	if (input.held | input.pressed) & InputRecord.ACTION and level.ticks >= ready_at and race.leg == Race.RACING:
		ready_at = level.ticks + every_ticks
		shots.append(Vector2(at.x + 10, race.circuit.lane_of(at)))
		actor.announce(&"shot")


func _strike(race: Race, from: Vector2) -> bool:
	var point := Vector2(from.x, race.circuit.y_of(from.x, from.y))
	for motorist: Motorist in race.motorists:
		if not motorist.is_spinning() and _is_near(race, point, motorist.at):
			motorist.spin()
			race.reward(&"enemy-defeated", motorist.actor.centre(), SCORE)
			return true
	for thing: Actor in race.circuit.things(point.x - REACH.x, point.x + REACH.x):
		if thing.role == "hazard" and race.is_present(thing) and _is_near(race, point, thing.position):
			thing.gone = true
			race.reward(&"smashed", thing.position, SCORE, thing.cast)
			return true
	return false


func _is_near(race: Race, point: Vector2, other: Vector2) -> bool:
	var away := race.circuit.offset(other, point).abs()
	return away.x < REACH.x and away.y < REACH.y
