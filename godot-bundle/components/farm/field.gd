## Keeps every plot. Plots are numbered, not placed, so they keep their crops when the land is laid out again.
class_name Field
extends FarmPart

## The plots nearest the farmer start ripe, and the next ones nearly so, for a harvest on each of the first two days.
const RIPE_AT_FIRST := 4
const GROWING_AT_FIRST := 4
## How far a better tool reaches along the row, and a sprinkler from its post.
const TOOL_REACH := 2
const SPRAY := Vector2i(2, 1)

var tilled := PackedByteArray()
var wet := PackedByteArray()
var nights := PackedByteArray()
var sown := PackedStringArray()

var _plots: Array[Vector2i] = []
var _numbers: Dictionary[Vector2i, int] = {}


func start() -> void:
	super()
	_plots = farm.yard.cells_of(Yard.PLOT)
	for plot: int in _plots.size():
		_numbers[_plots[plot]] = plot
	restored()
	var nearest := _plots.duplicate()
	var home := Yard.cell_at(level.hero.position)
	nearest.sort_custom(
		func(a: Vector2i, b: Vector2i) -> bool:
			return (
				Vector2i(a.distance_squared_to(home), _numbers[a]) < Vector2i(b.distance_squared_to(home), _numbers[b])
			)
	)
	for index: int in mini(nearest.size(), RIPE_AT_FIRST + GROWING_AT_FIRST):
		var plot := _numbers[nearest[index]]
		var crop := farm.crops[index % farm.crops.size()]
		tilled[plot] = 1
		sown[plot] = crop.actor.cast
		nights[plot] = crop.nights - int(index >= RIPE_AT_FIRST)


func restored() -> void:
	tilled.resize(_plots.size())
	wet.resize(_plots.size())
	nights.resize(_plots.size())
	sown.resize(_plots.size())
	for plot: int in _plots.size():
		if not farm.crop(sown[plot]):
			clear(plot)


func on_morning() -> void:
	for plot: int in _plots.size():
		if sown[plot] and wet[plot] and not is_ripe(plot):
			nights[plot] += 1
		wet[plot] = int(tilled[plot] and _is_rained_on(_plots[plot]))


func plots() -> Array[Vector2i]:
	return _plots


func is_ripe(plot: int) -> bool:
	return sown[plot] != "" and nights[plot] >= farm.crop(sown[plot]).nights


## From 0, a seed, to 3, ripe. A seed sprouts as soon as it is watered.
func stage(plot: int) -> int:
	if is_ripe(plot):
		return 3
	if nights[plot] == 0:
		return wet[plot]
	return 2 if nights[plot] * 2 >= farm.crop(sown[plot]).nights else 1


func clear(plot: int) -> void:
	sown[plot] = ""
	nights[plot] = 0


func job_at(cell: Vector2i) -> StringName:
	var plot: int = _numbers.get(cell, -1)
	if plot < 0:
		return &""
	if not tilled[plot]:
		return &"till"
	if not sown[plot]:
		return &"sow" if farm.ledger.seed_count() > 0 else &"no-seed"
	if is_ripe(plot):
		return &"harvest"
	return &"" if wet[plot] else &"water"


func tend(cell: Vector2i) -> void:
	var wanted := job_at(cell)
	var made := farm.ledger.made
	var reach := TOOL_REACH * int((wanted == &"till" and made.has("hoe")) or (wanted == &"water" and made.has("can")))
	for across: int in range(-reach, reach + 1):
		if wanted and job_at(cell + Vector2i(across, 0)) == wanted:
			_do(wanted, _numbers[cell + Vector2i(across, 0)])


func _do(wanted: StringName, plot: int) -> void:
	var at := Yard.spot(_plots[plot])
	match wanted:
		&"till":
			tilled[plot] = 1
			wet[plot] = int(_is_rained_on(_plots[plot]))
			farm.report(&"tilled", at)
		&"sow":
			sown[plot] = farm.ledger.use_seed()
			farm.report(&"sowed", at, sown[plot])
		&"water":
			wet[plot] = 1
			farm.report(&"watered", at)
		&"harvest":
			farm.ledger.take(sown[plot], 1, &"harvested", at)
			clear(plot)


func _is_rained_on(cell: Vector2i) -> bool:
	for device: Device in farm.all(&"device"):
		var away := (Yard.cell_at(device.actor.position) - cell).abs()
		if device.sort == "sprinkler" and not device.actor.gone and away.x <= SPRAY.x and away.y <= SPRAY.y:
			return true
	return farm.calendar.is_wet
