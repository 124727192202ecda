## Jumps and falls. The order here is the feel, and core/kinds/platformer/physics.ts mirrors it.
class_name Jump
extends Component

const BUTTONS := InputRecord.JUMP | InputRecord.UP_KEY
const CUT_GRAVITY := 2.6
const APEX_GRAVITY := 0.55
const FALL_GRAVITY := 1.35
const APEX_SPEED := 0.8
const FALL_SPEED := 6.0
const AIR_JUMP_SHARE := 0.75
const UPDRAFT_LIFT := 0.3
const UPDRAFT_SPEED := 2.8

@export var height_tiles := 4.0
@export var rise_ticks := 23
@export var air_jumps := 0
@export var coyote_ticks := 6
@export var buffer_ticks := 6

var coyote_left := 0
var buffer_left := 0
var air_jumps_used := 0
## Rising from a spring or a stomp, which letting go of the button does not cut short.
var thrown := false

var _gravity := 0.0
var _tempo := 1.0
var _wall_jump: WallJump


func start() -> void:
	set_tempo(_tempo)
	_wall_jump = actor.part(&"wallJump")


## Makes every jump this many times as quick, and just as high.
func set_tempo(tempo: float) -> void:
	_tempo = tempo
	_gravity = 2 * height_tiles * Tiles.SIZE / (rise_ticks * rise_ticks) * tempo * tempo


func tick(input: InputRecord) -> void:
	if actor.grounded:
		coyote_left = coyote_ticks + 1
		air_jumps_used = 0
	if input.pressed & BUTTONS:
		buffer_left = buffer_ticks + 1
	if buffer_left > 0:
		_try_jump()
	if coyote_left > 0:
		coyote_left -= 1
	var rising := actor.velocity.y
	if actor.medium == Tiles.UPDRAFT:
		actor.velocity.y = maxf(minf(rising, 0) - UPDRAFT_LIFT, -UPDRAFT_SPEED)
		thrown = true
		return
	var held := (input.held & BUTTONS) != 0
	var share := FALL_GRAVITY
	if held and absf(rising) < APEX_SPEED * _tempo:
		share = APEX_GRAVITY
	elif rising < 0:
		share = 1.0 if held or thrown else CUT_GRAVITY
	actor.velocity.y = minf(rising + _gravity * share, FALL_SPEED * _tempo)


## Sends the actor up by this many tiles, with its air jumps back.
func throw(tiles: float) -> void:
	_launch(tiles)
	thrown = true
	air_jumps_used = 0


func _try_jump() -> void:
	buffer_left -= 1
	if coyote_left > 0:
		_launch(height_tiles)
		actor.announce(&"jumped")
	elif _wall_jump and _wall_jump.kick():
		_launch(height_tiles * WallJump.HEIGHT_SHARE)
		actor.announce(&"jumped")
	elif air_jumps_used < air_jumps and not (thrown and actor.velocity.y < -APEX_SPEED * 4):
		air_jumps_used += 1
		_launch(height_tiles * AIR_JUMP_SHARE)
		actor.announce(&"air-jumped")


func _launch(tiles: float) -> void:
	# Half a tick of gravity makes up for what whole steps lose.
	actor.velocity.y = -sqrt(2 * _gravity * tiles * Tiles.SIZE) - _gravity / 2
	actor.grounded = false
	coyote_left = 0
	buffer_left = 0
	thrown = false
