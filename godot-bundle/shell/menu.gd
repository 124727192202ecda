## A column of choices for keys, pad, mouse and touch.
class_name Menu
extends Node2D

## `nudge` is -1 or 1 for left or right on a choice, and 0 for choosing it.
signal chosen(choice: String, nudge: int)

const ROW := 18
const WIDTH := 156

var _bundle: Bundle
var _sounds: Sounds
var _choices: Array[String]
var _captions: Array[Caption] = []
var _selected := 0
## Starts as if held, so that a key still down from play does nothing.
var _last_move := Vector2.INF
var _last_pointer := Vector2.INF


func _init(bundle: Bundle, sounds: Sounds, choices: Array[String], top: float) -> void:
	_bundle = bundle
	_sounds = sounds
	_choices = choices
	position = Vector2(Bundle.VIEW.x / 2, top)
	for index: int in choices.size():
		_captions.append(Caption.add(self, bundle, bundle.text(choices[index]), Vector2(0, index * ROW + 1)))
	_select(0)


func relabel(choice: String, text: String) -> void:
	if choice in _choices:
		_captions[_choices.find(choice)].text = text


func tick(input: InputRecord) -> void:
	var move := input.move.round()
	var fresh := move if _last_move == Vector2.ZERO else Vector2.ZERO
	_last_move = move
	var pointer := input.pointer - position
	var row := floori(pointer.y / ROW)
	var over := absf(pointer.x) < WIDTH / 2.0 and row >= 0 and row < _choices.size()
	var clicked := over and (input.pressed & InputRecord.POINTER) != 0
	var hovered := over and _last_pointer.is_finite() and pointer != _last_pointer
	_last_pointer = pointer
	var wanted := row if clicked or hovered else wrapi(_selected + int(fresh.y), 0, _choices.size())
	if wanted != _selected:
		_sounds.play("select")
		_select(wanted)
	if clicked or input.pressed & InputRecord.CONFIRM:
		_sounds.play("confirm")
		chosen.emit(_choices[_selected], 0)
	elif fresh.x != 0:
		chosen.emit(_choices[_selected], int(fresh.x))


func _select(index: int) -> void:
	_captions[_selected].colour_name = "paper"
	_selected = index
	_captions[index].colour_name = "accent"
	queue_redraw()


func _draw() -> void:
	var area := Rect2(-WIDTH / 2.0, _selected * ROW, WIDTH, ROW - 1)
	Plate.fill(self, area, _bundle.colour("accent"))
	Plate.fill(self, area.grow(-1), _bundle.colour("ink"))
