## Runs to the right by itself, and slides. Its jumps cover the same ground at any speed.
class_name Sprint
extends Component

## core/kinds/runner/line.ts traces courses with these two.
const USUAL_SPEED := 150.0
const SLIDE_HEIGHT := 12.0
const SHORTEST_SLIDE := 44.0
## Any quicker, and a fall could pass through a floor.
const MOST_TEMPO := 2.6
const TEMPO_GAIN := 0.02
const STUMBLING := 0.6
const SLOW_MOTION := 0.7
const DIVE_SPEED := 5.0
const SCRAMBLE_SPEED := 5.0
## An opening that is missed by this much is slipped into, unhurt.
const GRAZE := 4.0
const RESCUE_TILES := 6.5

@export var speed := 150.0
## The course is cut by this when it is designed.
@export var gap_percent := 100

## It stands at the start until the player is ready.
var waiting := true
## How many times as quick as usual everything that it does is.
var tempo := 1.0
var sliding := false
var slides_until_x := 0.0
var last_x := INF

var _jump: Jump
var _flaps := false
var _height := 0.0


func start() -> void:
	_jump = actor.part(&"jump")
	_flaps = actor.part(&"flap") != null
	_height = actor.box.y


func restored() -> void:
	_fit_box()


func tick(input: InputRecord) -> void:
	var course: RunCourse = level.judge
	var wanted := _wanted_tempo(course)
	if absf(actor.position.x - last_x) > Tiles.SIZE:
		waiting = _flaps or (waiting and level.endless_round <= 1)
		tempo = wanted * STUMBLING
		slides_until_x = 0
	last_x = actor.position.x
	if input.pressed & Jump.BUTTONS or (input.move.x > 0 and not _flaps):
		waiting = false
	var before := tempo
	tempo = move_toward(tempo, wanted, TEMPO_GAIN * (1.0 if wanted > tempo else 2.0))
	_jump.set_tempo(tempo)
	var pace := 0.0 if waiting else tempo * USUAL_SPEED / Play.TICKS_PER_SECOND
	actor.velocity = Vector2(minf(pace, course.braking_speed()), actor.velocity.y * tempo / before)
	if actor.wall > 0:
		_meet_wall()
	if not _flaps:
		_slide(input)
	if level.assisted and actor.position.y > level.grid.size().y - 4 and actor.velocity.y > 0:
		_jump.throw(RESCUE_TILES)
		actor.announce(&"air-jumped")


## The nearest height for the feet at which the whole body fits in a column.
func opening_near(column: int, y: float) -> float:
	var nearest := INF
	for row: int in range(2, level.grid.height):
		if absf(row * Tiles.SIZE - y) < absf(nearest - y) and _fits(column, row * Tiles.SIZE, actor.box.y):
			nearest = row * Tiles.SIZE
	return nearest if is_finite(nearest) else y


func _wanted_tempo(course: RunCourse) -> float:
	var perks: Perks = actor.part(&"perks")
	var wanted := minf(speed / USUAL_SPEED * course.pace() * (Flap.PACE if _flaps else 1.0), MOST_TEMPO)
	if level.ticks < actor.steering_from:
		return wanted * STUMBLING
	return wanted * (SLOW_MOTION if perks and perks.has("slow") else 1.0)


## A wall costs a heart, and the hero scrambles on. From a pit there is no scrambling.
func _meet_wall() -> void:
	var column := Tiles.cell(actor.position.x + actor.box.x / 2 + 1)
	if not _flaps and (actor.velocity.y < 0 or (_is_over_pit() and not level.assisted)):
		return
	var can_duck := not _flaps and actor.grounded and _fits(column, actor.position.y, SLIDE_HEIGHT)
	var opening := actor.position.y if can_duck else opening_near(column, actor.position.y)
	if can_duck or absf(opening - actor.position.y) > GRAZE:
		Health.strike(actor, 1, actor.position + Vector2.RIGHT, "wall")
	if can_duck:
		slides_until_x = actor.position.x + SHORTEST_SLIDE
	actor.position.y = move_toward(actor.position.y, opening, SCRAMBLE_SPEED)
	actor.velocity = Vector2(1, 0)


func _slide(input: InputRecord) -> void:
	var is_asked := (input.move.y > 0.5 or input.held & InputRecord.DASH) and not input.held & Jump.BUTTONS
	if is_asked and not actor.grounded:
		actor.velocity.y = maxf(actor.velocity.y, DIVE_SPEED * tempo)
	elif is_asked and not sliding:
		slides_until_x = actor.position.x + (0.0 if waiting else SHORTEST_SLIDE)
		actor.announce(&"slid")
	sliding = actor.grounded and (is_asked or actor.position.x < slides_until_x)
	for side: float in [-0.49, 0.49]:
		sliding = sliding or not _fits(Tiles.cell(actor.position.x + actor.box.x * side), actor.position.y, _height)
	_fit_box()


func _fit_box() -> void:
	if not _flaps:
		actor.box.y = minf(_height, SLIDE_HEIGHT) if sliding else _height


func _fits(column: int, feet: float, height: float) -> bool:
	for row: int in range(Tiles.cell(feet - height + 0.01), Tiles.cell(feet - 0.01) + 1):
		if level.grid.is_solid(column, row):
			return false
	return true


func _is_over_pit() -> bool:
	for row: int in range(Tiles.cell(actor.position.y), level.grid.height):
		if level.grid.is_floor(Tiles.cell(actor.position.x), row):
			return false
	return true
