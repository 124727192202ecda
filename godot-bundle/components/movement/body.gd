## Moves the actor by its velocity, against tiles and platforms.
extends Component

const SKIN := 0.01
## A platform can move this far in a tick and still catch the feet.
const PLATFORM_SLACK := 2.0
const PIT_DEPTH := 28.0
const BELT_SPEED := 0.85

@export var nudge_pixels := 5

## What the platform underfoot will move by in the next tick.
var carried := Vector2.ZERO

var _grid: Tiles
var _half := 0.0


func start() -> void:
	_grid = level.grid
	_half = actor.box.x / 2


func tick(_input: InputRecord) -> void:
	var was_grounded := actor.grounded
	var ride := carried if was_grounded else Vector2.ZERO
	carried = Vector2.ZERO
	actor.wall = 0
	actor.footing = Tiles.EMPTY
	var at := _across(actor.position, actor.velocity.x + ride.x)
	actor.grounded = false
	actor.position = _down(at, maxf(ride.y, 0)) if actor.velocity.y >= 0 else _up(at)
	actor.medium = _grid.at(actor.position - Vector2(0, 1))
	if actor.grounded:
		actor.velocity.y = 0
		_feel_ground()
		if not was_grounded:
			actor.announce(&"landed")
	elif actor.position.y > _grid.height * Tiles.SIZE + PIT_DEPTH:
		actor.fall("fall")


func pose() -> StringName:
	if actor.grounded:
		return &"run" if absf(actor.velocity.x) > 0.2 else &""
	return &"jump" if actor.velocity.y < 0 else &"fall"


func _feel_ground() -> void:
	var under := actor.position + Vector2(0, 1)
	actor.footing = _grid.at(under)
	if actor.footing == Tiles.BELT_LEFT or actor.footing == Tiles.BELT_RIGHT:
		carried.x = BELT_SPEED if actor.footing == Tiles.BELT_RIGHT else -BELT_SPEED
	elif actor == level.hero and actor.footing == Tiles.SOLID:
		var beside := Vector2(Tiles.SIZE, 0)
		var is_firm := _grid.at(under - beside) == Tiles.SOLID and _grid.at(under + beside) == Tiles.SOLID
		if is_firm and not level.is_any_kept_clear(actor.bounds()):
			level.safe_point = actor.position


func _across(at: Vector2, distance: float) -> Vector2:
	if distance == 0:
		return at
	var side := signf(distance)
	at.x += distance
	var column := floori((at.x + side * (_half - SKIN)) / Tiles.SIZE)
	var feet_row := floori((at.y - SKIN) / Tiles.SIZE)
	for row: int in range(floori((at.y - actor.box.y + SKIN) / Tiles.SIZE), feet_row + 1):
		if not _grid.is_solid(column, row):
			continue
		# Feet that only just miss the top of a wall are helped onto it.
		var top := Vector2(at.x, row * Tiles.SIZE)
		if row == feet_row and actor.velocity.y > 0 and at.y - top.y <= nudge_pixels and not _hits_ceiling(top):
			return top
		# Someone whom a belt presses against the wall must be able to gather speed away from it.
		if actor.velocity.x * side > 0:
			actor.velocity.x = 0
			actor.wall = int(side)
		return Vector2((column if side > 0 else column + 1) * Tiles.SIZE - side * _half, at.y)
	return at


func _up(at: Vector2) -> Vector2:
	at.y += actor.velocity.y
	if not _hits_ceiling(at):
		return at
	for pixels: int in range(1, nudge_pixels + 1):
		for side: int in [1, -1]:
			var beside := Vector2(at.x + side * pixels, at.y)
			if side * actor.velocity.x >= 0 and not _hits_ceiling(beside):
				return beside
	actor.velocity.y = 0
	return Vector2(at.x, (Tiles.cell(at.y - actor.box.y) + 1) * Tiles.SIZE + actor.box.y)


func _hits_ceiling(at: Vector2) -> bool:
	var row := floori((at.y - actor.box.y) / Tiles.SIZE)
	for column: int in range(
		floori((at.x - _half + SKIN) / Tiles.SIZE), floori((at.x + _half - SKIN) / Tiles.SIZE) + 1
	):
		if _grid.is_solid(column, row):
			return true
	return false


func _down(at: Vector2, sinking: float) -> Vector2:
	var before := at.y
	at.y += actor.velocity.y + sinking
	var row := floori(at.y / Tiles.SIZE)
	if before <= row * Tiles.SIZE + SKIN:
		var last := floori((at.x + _half - SKIN) / Tiles.SIZE)
		for column: int in range(floori((at.x - _half + SKIN) / Tiles.SIZE), last + 1):
			if _grid.is_floor(column, row):
				actor.grounded = true
				return Vector2(at.x, row * Tiles.SIZE)
	return _onto_platform(at, before)


func _onto_platform(at: Vector2, before: float) -> Vector2:
	var tick_now := actor.now()
	for platform: Actor in level.platforms:
		var place := platform.position_at(tick_now)
		var top := place.y - platform.box.y
		if absf(place.x - at.x) >= _half + platform.box.x / 2 or before > top + PLATFORM_SLACK or at.y < top:
			continue
		var surface: Platform = platform.part(&"platform")
		if surface.bear(actor):
			actor.grounded = true
			carried = platform.position_at(tick_now + 1) - place
			at.y = top
	return at
