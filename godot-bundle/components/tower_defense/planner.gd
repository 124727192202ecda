## The player's cursor over the plots, and the row of cards that it opens there: build, upgrade, sell or clear.
class_name Planner
extends Component

const REPEAT_DELAY := 14
const REPEAT_EVERY := 5
const CONFIRM := InputRecord.JUMP | InputRecord.CONFIRM

var cursor := 0
var is_open := false
## The card that is lit, and the tower that was built last, which is lit first.
var lit := 0
var last_built := 0
var pointer := Vector2.ZERO
var held_way := Vector2i.ZERO
var held_ticks := 0

var _defence: Defence:
	get:
		return level.judge


func start() -> void:
	cursor = DefenceRoads.plot_at(actor.position + Vector2.UP)


func restored() -> void:
	is_open = is_open and lit < offers().size()


func tick(input: InputRecord) -> void:
	if _defence.is_won():
		is_open = false
		return
	_hear_pointer(input)
	_hear_move(input)
	if input.pressed & CONFIRM:
		_confirm()
	# The number that has just built a tower must not sell it.
	if input.choice >= 0 and input.choice < offers().size() and (is_open or offers()[input.choice].act != "sell"):
		_take(input.choice)
	if input.pressed & InputRecord.SPECIAL:
		_switch_speed()
	if input.pressed & (InputRecord.ACTION | InputRecord.DASH) and is_open:
		is_open = false
	elif input.pressed & InputRecord.ACTION:
		_defence.call_wave()


## What can be done on the cursor's plot.
func offers() -> Array[PlotOffer]:
	return PlotOffer.on(_defence, cursor)


func card_area(index: int) -> Rect2:
	return DefencePanel.card_area(cursor, index, offers().size())


func move_to(plot: int) -> void:
	cursor = plot
	if actor.part(&"foreman"):
		actor.part(&"foreman").attend(plot)


func _hear_pointer(input: InputRecord) -> void:
	var has_moved := input.pointer != pointer
	pointer = input.pointer
	var is_finger := input.held & InputRecord.POINTER and not input.held & InputRecord.MOUSE
	if input.pressed & InputRecord.POINTER:
		_press(input.pressed & InputRecord.MOUSE != 0)
	elif not has_moved or is_finger:
		return
	elif is_open:
		lit = _card_at(pointer) if _card_at(pointer) >= 0 else lit
	elif DefenceRoads.FIELD.has_point(pointer):
		move_to(DefenceRoads.plot_at(pointer))


## A finger cannot hover, so its first tap on a card shows what that card would do.
func _press(is_mouse: bool) -> void:
	var card := _card_at(pointer) if is_open else -1
	if card >= 0 and (is_mouse or card == lit):
		_take(card)
	elif card >= 0:
		_light(card)
	elif DefencePanel.CALL.grow(2).has_point(pointer):
		_defence.call_wave()
	elif DefencePanel.SPEED.grow(2).has_point(pointer):
		_switch_speed()
	elif not DefenceRoads.FIELD.has_point(pointer) or (is_open and DefenceRoads.plot_at(pointer) == cursor):
		is_open = false
	else:
		move_to(DefenceRoads.plot_at(pointer))
		_open()


func _hear_move(input: InputRecord) -> void:
	var way := Vector2i(input.move.round())
	held_ticks = held_ticks + 1 if way == held_way else 0
	# A second key adds its own step, and letting one go adds none.
	var step := Vector2i(way.x * int(way.x != held_way.x), way.y * int(way.y != held_way.y))
	if held_ticks >= REPEAT_DELAY and (held_ticks - REPEAT_DELAY) % REPEAT_EVERY == 0 and not is_open:
		step = way
	held_way = way
	if step == Vector2i.ZERO:
		return
	if is_open and step.x != 0:
		_light(posmod(lit + step.x, maxi(1, offers().size())))
	elif is_open:
		is_open = false
	else:
		move_to(DefenceRoads.plot_at(DefenceRoads.middle_of(cursor) + Vector2(step) * DefenceRoads.PLOT))


func _card_at(point: Vector2) -> int:
	var count := offers().size()
	for index: int in count:
		if DefencePanel.card_area(cursor, index, count).grow(1).has_point(point):
			return index
	return -1


func _open() -> void:
	var here := offers()
	is_open = not here.is_empty()
	if is_open:
		_light(mini(last_built, here.size() - 1) if here[0].act == "build" else 0)


func _light(card: int) -> void:
	lit = card
	_defence.report(&"card-lit", DefenceRoads.middle_of(cursor))


func _confirm() -> void:
	if is_open:
		_take(lit)
	else:
		_open()


func _switch_speed() -> void:
	_defence.is_fast = not _defence.is_fast
	_defence.report(&"card-lit", DefencePanel.SPEED.get_center())


func _take(card: int) -> void:
	var offer := offers()[card]
	if offer.take(_defence, cursor):
		is_open = false
		last_built = card if offer.act == "build" else last_built
