## One cast member's picture in flight: drawn by the middle of its body, nose first, tumbling or on its mount.
class_name Figure
extends RefCounted

const MOUNTS: Dictionary[String, String] = {"space": "ride-saucer", "city": "ride-saucer", "underwater": "ride-bubble"}
## Pictures turn in steps of this angle, so that their pixels do not crawl.
const TURN_STEP := TAU / 24
## Neighbours are out of step by this many different frames.
const STEPS := 4

var carriage := "free"
var sheet: SpriteSheet
var height: float

var _pivot: Vector2
var _mount: SpriteSheet
var _mount_offset := Vector2.ZERO
var _bodies: Quads
var _mounts: Quads
var _frames := PackedInt32Array([0, 0, 0, 0])
var _mount_frame := 0
var _seconds := 0.0


func _init(bundle: Bundle, cast: String, is_large := false) -> void:
	sheet = bundle.sprite(cast)
	for member: Dictionary in bundle.game.cast:
		if member.id == cast:
			is_large = is_large or member.get("art", {}).get("build", "") == "giant"
			carriage = member.components.get("bearing", {}).get("carriage", carriage)
	height = minf(bundle.data.sprites[cast].box.height, sheet.anchor.y)
	_pivot = (sheet.anchor - Vector2(0, height / 2)).round()
	var mount: String = MOUNTS.get(bundle.game.look.place, "ride-cloud")
	if carriage == "riding" and not (is_large and mount == "ride-bubble"):
		_mount = bundle.sprite("large-" + mount if is_large else mount)
		var is_round := mount == "ride-bubble"
		_mount_offset = (Vector2(0, 0.0 if is_round else height / 2 + _mount.size.y / 2 - 3) - _mount.size / 2).round()


## Starts gathering one frame's worth.
func begin(seconds: float, pose := &"") -> void:
	_seconds = seconds
	_bodies = sheet.quads()
	if not pose:
		pose = &"idle" if carriage == "riding" or carriage == "tumbling" else &"run"
	for step: int in STEPS:
		_frames[step] = sheet.frame(pose, seconds + step * 0.11)
	if _mount:
		_mounts = _mount.quads()
		_mount_frame = _mount.frame(&"idle", seconds)


## `way` is where it is heading, and `serial` sets it apart from its neighbours.
func add(centre: Vector2, way: Vector2, serial := 0, tint := Color.WHITE) -> void:
	var right := Vector2(-1 if way.x < -0.01 else 1, 0)
	var down := Vector2.DOWN
	if carriage == "nosed":
		right = Vector2.from_angle(snappedf(way.angle(), TURN_STEP))
		down = right.orthogonal() * (1 if right.x < -0.01 else -1)
	elif carriage == "tumbling":
		right = Vector2.from_angle(snappedf(_seconds * (serial % 4 - 1.5) * 1.2 + serial, TURN_STEP))
		down = -right.orthogonal()
	centre = centre.round()
	var source := Rect2(Vector2(_frames[serial % STEPS] * sheet.size.x, 0), sheet.size)
	_bodies.add_turned(
		centre - right * _pivot.x - down * _pivot.y, right * sheet.size.x, down * sheet.size.y, source, tint
	)
	if _mount:
		_mounts.add(centre + _mount_offset, Rect2(Vector2(_mount_frame * _mount.size.x, 0), _mount.size), tint)


func draw(on: CanvasItem) -> void:
	_bodies.draw(on)
	if _mount:
		_mounts.draw(on)
