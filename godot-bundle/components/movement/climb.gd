## Climbs ladders, with up or with jump held, so that the touch buttons are enough.
extends Component

const HOP_TILES := 2.0

@export var speed := 85.0

var climbing := false

var _jump: Jump


func start() -> void:
	_jump = actor.part(&"jump")


func tick(input: InputRecord) -> void:
	var down := input.move.y > 0.5
	if down and actor.footing == Tiles.LADDER:
		_step_down()
	if actor.medium != Tiles.LADDER:
		if climbing:
			_let_go(input)
		return
	var up := input.move.y < -0.5 or (input.held & Jump.BUTTONS) != 0
	climbing = up or down or (climbing and not actor.grounded)
	if climbing:
		actor.velocity.y = (-1 if up else int(down)) * speed / Play.TICKS_PER_SECOND
		if _jump:
			_jump.air_jumps_used = 0


func overriding_pose() -> StringName:
	if not climbing:
		return &""
	return &"run" if actor.velocity.y != 0 else &"idle"


## Sinks through the ladder's top, moving clear of any cliff that it leans on.
func _step_down() -> void:
	actor.position.y += 2
	actor.medium = Tiles.LADDER
	var half := actor.box.x / 2
	for side: int in [-1, 1]:
		var column := Tiles.cell(actor.position.x + side * half)
		if level.grid.is_solid(column, Tiles.cell(actor.position.y)):
			actor.position.x = (column + int(side < 0)) * Tiles.SIZE - side * half


## Leaving by the side with jump held is a hop, and not a drop.
func _let_go(input: InputRecord) -> void:
	climbing = false
	var at_top := level.grid.at(actor.position + Vector2(0, Tiles.SIZE / 2.0)) == Tiles.LADDER
	if _jump and input.held & Jump.BUTTONS and not at_top and not actor.grounded:
		_jump.throw(HOP_TILES)
