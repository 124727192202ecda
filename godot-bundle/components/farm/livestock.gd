## Gives something on the morning after it is fed, and potters about meanwhile.
class_name Livestock
extends FarmPart

const RANGE := Vector2(7, 5)
const PACE := 0.18
## It waits for a farmer who is this near.
const TAME := 26.0

@export var gives := "egg"
@export var poultry := false

var is_fed := false
var has_gift := false
## From its home, so that it moves with its pen.
var offset := Vector2.ZERO
var wanted_offset := Vector2.ZERO
var rests_until := 0


## Birds have laid by the first morning, to show what feeding is for.
func start() -> void:
	super()
	has_gift = poultry


func restored() -> void:
	actor.position = actor.home() + offset


func work(_input: InputRecord) -> void:
	actor.velocity = Vector2.ZERO
	if level.ticks < rests_until or actor.position.distance_to(level.hero.position) < TAME:
		return
	if offset == wanted_offset:
		wanted_offset = (Vector2(level.random.randf_range(-1, 1), level.random.randf_range(-1, 1)) * RANGE).round()
		rests_until = level.ticks + level.random.randi_range(60, 300)
		return
	actor.velocity = offset.move_toward(wanted_offset, PACE) - offset
	actor.facing = -1 if actor.velocity.x < 0 else 1
	offset = offset.move_toward(wanted_offset, PACE)
	restored()


func on_morning() -> void:
	has_gift = has_gift or is_fed
	is_fed = false


func job() -> StringName:
	if has_gift:
		return &"gather"
	return &"" if is_fed else &"feed"


func use() -> void:
	if has_gift:
		has_gift = false
		farm.ledger.take(gives, 1, &"gathered", actor.position)
	else:
		is_fed = true
		farm.report(&"fed", actor.position)


## It gives nothing tomorrow unless it is fed again.
func scare() -> void:
	has_gift = false
	is_fed = false


func pose() -> StringName:
	return &"run" if actor.velocity != Vector2.ZERO else &""
