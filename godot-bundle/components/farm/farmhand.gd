## Does whatever the thing in front of it needs.
class_name Farmhand
extends FarmPart

## Animals and visitors are not on the grid, so any that is this near a point just ahead will do.
const REACH := 17.0
const ARM := 9.0
## Holding the key repeats these.
const CHORES: Array[StringName] = [&"till", &"sow", &"water", &"harvest", &"chop", &"mine", &"feed", &"gather"]

@export var work_ticks := 13

## The stroke that is being made, which the view shows with its tool.
var doing := &""
var deeds := 0
## A press made during a stroke counts after it.
var is_waiting := false

var _walk: Walk
var _job := &""
var _cell := Vector2i.ZERO
var _target: FarmPart
var _standing: Dictionary[Vector2i, FarmPart] = {}
var _roaming: Array[FarmPart] = []


func start() -> void:
	super()
	_walk = actor.part(&"walk")
	_roaming = farm.all(&"livestock") + farm.all(&"visitor")
	for part: FarmPart in farm.all(&"station") + farm.all(&"source") + farm.all(&"door"):
		for cell: Vector2i in part.cells():
			_standing[cell] = part


## The buttons that work. A sword has the action button to itself.
func buttons() -> int:
	return InputRecord.JUMP | InputRecord.CONFIRM | (0 if actor.part(&"sword") else InputRecord.ACTION)


func job() -> StringName:
	return _job


func target_cell() -> Vector2i:
	return _cell


func work(input: InputRecord) -> void:
	if input.pressed & InputRecord.DASH or input.choice >= 0:
		farm.ledger.pick_seed(input.choice)
	var is_pressed := is_waiting or input.pressed & buttons() != 0
	var angler: Angler = actor.part(&"angler")
	if level.ticks < actor.steering_from or (angler and angler.is_busy()):
		is_waiting = is_pressed and doing in CHORES
		return
	doing = &""
	is_waiting = false
	_aim()
	var is_walking_in := _job == &"enter" and input.move != Vector2.ZERO and actor.velocity == Vector2.ZERO
	if _job and (is_pressed or is_walking_in or (input.held & buttons() and _job in CHORES)):
		use()


func use() -> void:
	if _job in CHORES:
		doing = _job
		deeds += 1
		actor.steering_from = level.ticks + work_ticks
	if _target:
		_target.use()
	else:
		farm.field.tend(_cell)
	_job = &""


func overriding_pose() -> StringName:
	return &"attack" if doing else &""


func _aim() -> void:
	var own := Yard.cell_at(actor.position)
	var ahead := own + _walk.heading
	var hand := actor.position + Vector2(_walk.heading) * ARM
	for part: FarmPart in _roaming:
		if hand.distance_to(part.actor.position) < REACH and _settle_on(part, Yard.cell_at(part.actor.position)):
			return
	if _settle_on(_standing.get(ahead), ahead):
		return
	if farm.yard.tile(ahead) == Tiles.WATER and _settle_on(actor.part(&"angler"), ahead):
		return
	_target = null
	for cell: Vector2i in [ahead, own]:
		_cell = cell
		_job = farm.field.job_at(cell)
		if _job and _job != &"no-seed":
			return


func _settle_on(part: FarmPart, cell: Vector2i) -> bool:
	_target = part
	_cell = cell
	_job = part.job() if part else &""
	return _job != &""
