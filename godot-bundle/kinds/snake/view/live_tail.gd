## The tail of the snake in play, along the way that its head has come.
class_name LiveTail
extends Tail

## From the feet in a cell to its middle.
const MIDDLE := Vector2(0, -4)
## Pixels a tick at which a meal goes down.
const SWALLOWING := 3.0

var _snake: Serpent
var _board: GridBoard
## How far the head had gone in all, in pixels, at the last two ticks, and how far behind the last it is drawn.
var _gone := Vector2.ZERO
var _lag := 0.0


func _init(bundle: Bundle, snake: Serpent) -> void:
	super(bundle)
	_snake = snake
	_board = GridBoard.of(snake.level)


func swallow() -> void:
	lumps.append(0.0)


func tick() -> void:
	var now := _snake.steps * Tiles.SIZE + _snake.along
	_gone = Vector2(_gone.y if absf(now - _gone.y) < Tiles.SIZE / 2.0 else now, now)
	lumps.assign(lumps.map(func(lump: float) -> float: return lump + SWALLOWING))
	lumps = lumps.filter(func(lump: float) -> bool: return lump < length)


func follow(between: float) -> void:
	_lag = maxf(0, _gone.y - _gone.x) * (1 - between)
	length = _snake.trail.size() * Tiles.SIZE + (_snake.along - _lag if _snake.is_growing else 0.0)
	seconds = float(_snake.level.ticks) / Play.TICKS_PER_SECOND
	is_walking = _snake.pose() == &"run"
	way = _snake.way
	facing = _snake.actor.facing


func _spot(behind: float) -> Vector3:
	var step := _snake.cell * 4 + _snake.way
	var along := _snake.along - behind - _lag
	if along < 0 and _snake.trail:
		var index := mini(ceili(-along / Tiles.SIZE), _snake.trail.size())
		step = _snake.trail[index - 1]
		along += index * Tiles.SIZE
	var at := _board.feet(step >> 2) + GridBoard.WAYS[step & 3] * along + MIDDLE
	return Vector3(at.x, at.y, step & 3)
