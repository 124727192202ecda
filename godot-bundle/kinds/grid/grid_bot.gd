## Thinks once in each cell that the hero comes to, and taps the way to go from there.
class_name GridBot
extends Bot

## A hero who is standing is thought for this often, or as fast as the bot reacts.
const STANDING_TICKS := 4

var _level: Level
var _referee: GridReferee
var _board: GridBoard
var _pilot: GridPilot
var _thought_at_step := -1
## Whether this thought ignores enemies.
var _is_blind := false


func distance_left() -> float:
	var referee := GridReferee.of_grid(play.level)
	var left := referee.left() * 1000.0
	if referee.exit and left == 0:
		return (
			referee.board.distances_to(referee.board.cell_at(referee.exit.actor.position))[referee.pilot.cell] - 10000.0
		)
	return left


func _think() -> void:
	if _level != play.level:
		_level = play.level
		_referee = GridReferee.of_grid(_level)
		_board = _referee.board
		_pilot = _referee.pilot
	input.move = Vector2.ZERO
	var is_standing := not _pilot.is_moving or not _referee.is_running
	if (
		_pilot.steps == _thought_at_step
		and not (is_standing and _level.ticks % maxi(STANDING_TICKS, skill.reaction) == 0)
	):
		return
	_thought_at_step = _pilot.steps
	if random.randf() < skill.slip:
		return
	_is_blind = random.randf() < skill.blindness
	var best := -1
	var most := -INF
	_look_about()
	for turn: int in [0, 1, 3, 2]:
		var way := (_pilot.way + turn) & 3
		var worth := _worth(way) if _board.links[_pilot.cell * 4 + way] >= 0 else -INF
		if worth > most:
			most = worth
			best = way
	if best >= 0 and (best != _pilot.way or is_standing):
		input.move = GridBoard.WAYS[best]


func _look_about() -> void:
	pass


## How good it is to go this way from the hero's cell.
func _worth(_way: int) -> float:
	return 0.0
