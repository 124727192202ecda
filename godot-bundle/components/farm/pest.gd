## Raids the farm once a day, unless it is shooed or kept out.
class_name Pest
extends FarmPart

const MEAL_TICKS := 240
const SNIFF_TICKS := 70
const SHOO_DISTANCE := 26.0
const SWORD_DISTANCE := 52.0
## How far short of a scarecrow's field, or of a fence, it stops.
const WARY_DISTANCE := 72.0
const FLIGHT := 2.4

@export var speed := 44.0
@export var wants := "crop"
@export var flies := false

## One of waiting, coming, eating, leaving and done.
var mood := "waiting"
var comes_at_hour := 0.0
var at := Vector2.ZERO
var way := PackedVector2Array()
var step := 0
var eats_until := 0
## The plot that it has come for; -1 for a bird in the pen.
var plot := -1
var is_foiled := false


func start() -> void:
	super()
	on_morning()


func restored() -> void:
	if mood == "waiting" or way.is_empty() or way[0] != Yard.spot(Yard.cell_at(actor.home())):
		at = actor.home()
		mood = "waiting" if mood == "waiting" else "done"
	actor.position = at
	actor.gone = mood == "waiting" or mood == "done"


func on_morning() -> void:
	mood = "waiting"
	comes_at_hour = level.random.randf_range(9, 19)
	restored()


## The recipe that keeps it off.
func guard() -> String:
	return "scarecrow" if flies else "fence"


func is_raiding() -> bool:
	return (mood == "coming" or mood == "eating") and not is_foiled


## The calendar calls this, since one that is out of sight does not tick.
func watch_clock() -> void:
	if mood == "waiting" and farm.calendar.hour() >= comes_at_hour:
		_set_out()


func work(_input: InputRecord) -> void:
	if mood != "leaving" and _is_shooed():
		_leave(&"shooed")
	elif mood == "eating" and level.ticks >= eats_until:
		_leave(&"raided" if not is_foiled and _steal() else &"foiled")
	if mood != "eating":
		_travel()


func pose() -> StringName:
	return &"attack" if mood == "eating" and not is_foiled else &"run" if mood != "eating" else &""


func _set_out() -> void:
	var goal := _choose_goal()
	var den := Yard.cell_at(actor.home())
	way = farm.yard.way(den, [Yard.cell_at(goal)]) if goal.is_finite() and not flies else PackedVector2Array()
	if goal.is_finite() and flies:
		way = [Yard.spot(den), goal]
	is_foiled = farm.ledger.made.has(guard())
	mood = "done" if way.is_empty() else "coming"
	step = 0
	restored()


## A hunter with no birds to hunt, or a seed-eater with no seed, makes do with a crop.
func _choose_goal() -> Vector2:
	var field := farm.field
	var birds := _birds()
	plot = -1
	if wants == "poultry" and birds:
		return birds[level.random.randi_range(0, birds.size() - 1)].actor.home()
	var sown := range(field.sown.size()).filter(func(each: int) -> bool: return field.sown[each] != "")
	var liked := sown.filter(func(each: int) -> bool: return (field.stage(each) < 2) == (wants == "seed"))
	var choices: Array = liked if liked else sown
	if choices.is_empty():
		return Vector2.INF
	plot = choices[level.random.randi_range(0, choices.size() - 1)]
	return Yard.spot(field.plots()[plot])


func _travel() -> void:
	var is_leaving := mood == "leaving"
	var next := at.move_toward(way[step], speed / Play.TICKS_PER_SECOND * (FLIGHT if is_leaving else 1.0))
	if next.x != at.x:
		actor.facing = -1 if next.x < at.x else 1
	at = next
	actor.position = at
	if not is_leaving and (at == way[-1] or (is_foiled and at.distance_to(way[-1]) < WARY_DISTANCE)):
		mood = "eating"
		eats_until = level.ticks + (SNIFF_TICKS if is_foiled else MEAL_TICKS)
		if not is_foiled:
			farm.report(&"warned", at)
	elif is_leaving and at == way[0]:
		mood = "done"
		actor.gone = true
	elif at == way[step]:
		step += -1 if is_leaving else 1


func _is_shooed() -> bool:
	var sword: Sword = level.hero.part(&"sword")
	return (
		at.distance_to(level.hero.position) < (SWORD_DISTANCE if sword and sword.overriding_pose() else SHOO_DISTANCE)
	)


func _leave(event: StringName) -> void:
	mood = "leaving"
	step = maxi(0, step - 1)
	farm.report(event, at)


func _steal() -> bool:
	if plot >= 0 and plot < farm.field.sown.size() and farm.field.sown[plot]:
		farm.field.clear(plot)
		return true
	for bird: Livestock in _birds() if plot < 0 else []:
		bird.scare()
	return plot < 0


func _birds() -> Array[FarmPart]:
	return farm.all(&"livestock").filter(func(animal: Livestock) -> bool: return animal.poultry)
